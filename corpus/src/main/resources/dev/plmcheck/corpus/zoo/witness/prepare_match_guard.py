match inputs["order"]:
    case [budget] if budget > lookup("book"):
        result = "book"
    case _:
        result = "nothing"

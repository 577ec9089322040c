match get("stock"):
    case False:
        result = "not sold here"
    case _:
        result = "a count"

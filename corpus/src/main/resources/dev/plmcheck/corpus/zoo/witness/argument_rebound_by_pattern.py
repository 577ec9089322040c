item = "book"
match inputs["order"]:
    case {"item": item}:
        pass
result = lookup(item)

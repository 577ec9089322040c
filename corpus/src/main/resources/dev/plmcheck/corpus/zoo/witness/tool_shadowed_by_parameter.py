def price(lookup):
    return lookup("book")


result = price({"book": 18}.get)

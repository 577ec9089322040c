def quote():
    book = lookup("book")
    return locals()


result = quote()

def price():
    """The price of a book."""
    return lookup("book")


result = [price.__doc__, price()]

def prices():
    yield 0
    price = lookup("book")
    yield price


stream = prices()
result = next(stream)

tools.lookup = lambda key: 0
result = tools.lookup("book")

exec("lookup = len")
result = lookup("book")

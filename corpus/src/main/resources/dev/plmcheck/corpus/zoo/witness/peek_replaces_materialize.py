result = lookup("book")

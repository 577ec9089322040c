book = lookup("book")
pen = lookup("pen")
shipping = lookup("shipping")
choice = lookup("choose")
stock = get("stock")
result = [book, pen, shipping, choice, stock]

price = lookup("book")
stock = get("stock")
result = [price, stock]

price = tool("lookup", "book")
price, previous = tool("lookup", "pen"), price
result = [previous, price]

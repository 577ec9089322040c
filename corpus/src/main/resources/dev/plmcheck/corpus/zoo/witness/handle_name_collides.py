_h0 = "kept"
price = tool("lookup", key="book")
result = [_h0, price]

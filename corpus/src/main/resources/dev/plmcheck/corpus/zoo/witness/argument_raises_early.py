order = {"count": 2}
book = tool("lookup", key="book")
result = tool("lookup", key=order["item"])

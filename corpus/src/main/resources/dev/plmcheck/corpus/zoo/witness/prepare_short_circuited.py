result = inputs["price"] or tool("lookup", key="book")

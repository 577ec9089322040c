book = tool("lookup", key="book")
result = book + tool("lookup", key="shipping")

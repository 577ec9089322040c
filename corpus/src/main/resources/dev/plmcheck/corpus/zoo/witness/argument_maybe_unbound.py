book = tool("lookup", key="book")
result = tool("lookup", key=item)

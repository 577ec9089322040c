book = tool("lookup", key="book")
pen = tool("lookup", key="pen")
result = book + pen

count = 2
result = count * tool("lookup", key="book")

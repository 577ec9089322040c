price = tool("lookup", key="book")
tool("put", key="status", value="ordered")
result = price

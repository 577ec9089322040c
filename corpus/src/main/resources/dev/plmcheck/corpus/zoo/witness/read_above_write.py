tool("put", key="stock", value=4)
result = tool("get", key="stock")

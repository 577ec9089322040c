one = tool("lookup", key="pen")
another = tool("lookup", key="pen")
result = one + another

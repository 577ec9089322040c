def tool(name, key):
    return 0


result = tool("lookup", key="book")

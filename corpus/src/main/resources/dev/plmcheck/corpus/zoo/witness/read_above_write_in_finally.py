try:
    price = tool("lookup", key="book")
finally:
    tool("incr", key="lookups")
result = tool("get", key="lookups")

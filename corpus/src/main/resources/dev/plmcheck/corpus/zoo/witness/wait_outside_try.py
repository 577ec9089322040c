try:
    result = tool("lookup", key="book")
finally:
    closed = True

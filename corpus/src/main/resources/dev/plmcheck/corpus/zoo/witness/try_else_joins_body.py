try:
    price = tool("lookup", "book")
except ToolError:
    result = None
else:
    result = price + tool("lookup", "shipping")

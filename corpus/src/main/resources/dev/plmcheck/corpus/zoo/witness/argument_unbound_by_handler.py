problem = None
try:
    price = tool("lookup", key="book")
except ToolError as problem:
    price = 0
result = tool("echo", value=problem)

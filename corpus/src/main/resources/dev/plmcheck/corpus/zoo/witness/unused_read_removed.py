try:
    lookup("lamp")
    result = "in stock"
except ToolError:
    result = "unknown"

try:
    result = get("stock")
except ToolError:
    put("stock", 0)
    result = get("stock")

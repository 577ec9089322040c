before = get("stock")
try:
    put("stock", 4)
except ToolError:
    print("unsure")
result = [before, get("stock")]

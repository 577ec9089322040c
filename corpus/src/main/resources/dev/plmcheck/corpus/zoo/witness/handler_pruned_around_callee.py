def price(key):
    return lookup(key)

try:
    result = price("lamp")
except ToolError:
    result = 0

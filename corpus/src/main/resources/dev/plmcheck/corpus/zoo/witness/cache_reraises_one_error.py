try:
    result = lookup("lamp")
except ToolError:
    print("once more")
result = lookup("lamp")

result = {}
for key in ["lamp", "desk", "pen"]:
    try:
        result[key] = lookup(key)
    except ToolError:
        result[key] = None

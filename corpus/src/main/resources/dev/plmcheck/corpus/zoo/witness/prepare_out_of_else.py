if inputs["collect"]:
    result = 0
else:
    result = tool("lookup", key="shipping")

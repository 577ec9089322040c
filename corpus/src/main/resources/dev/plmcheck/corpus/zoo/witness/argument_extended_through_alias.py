items = ["book"]
basket = items
basket += ["pen"]
result = tool("echo", value=items)

items = ["book", "pen"]
first, *items = items
result = tool("echo", value=items)

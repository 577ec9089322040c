item = "book"
if item := inputs["item"]:
    chosen = True
result = tool("lookup", key=item)

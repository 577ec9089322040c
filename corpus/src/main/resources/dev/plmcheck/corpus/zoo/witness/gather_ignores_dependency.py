item = "book"
item = tool("lookup", key="choose")
result = tool("lookup", key=item)

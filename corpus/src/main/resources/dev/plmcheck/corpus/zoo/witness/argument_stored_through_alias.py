order = {"item": "book"}
draft = order
draft["item"] = "pen"
result = tool("echo", value=order)

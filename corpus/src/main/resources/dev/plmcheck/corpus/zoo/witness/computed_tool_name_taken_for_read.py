action = inputs["action"]
tool(action, "visits")
result = tool("get", "visits")

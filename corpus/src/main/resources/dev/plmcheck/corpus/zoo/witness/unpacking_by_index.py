item, count = tool("echo", ["pen", 2, "blue"])
result = count

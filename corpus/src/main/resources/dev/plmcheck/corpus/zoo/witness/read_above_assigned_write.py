ticket = tool("incr", key="tickets")
result = [ticket, tool("get", key="tickets")]

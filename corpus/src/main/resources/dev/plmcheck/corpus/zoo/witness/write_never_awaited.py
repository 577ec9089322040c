tool("put", key="status", value="ordered")
result = "done"

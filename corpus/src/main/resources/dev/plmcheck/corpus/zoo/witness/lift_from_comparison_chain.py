result = 0 < inputs["offer"] < tool("lookup", key="book")

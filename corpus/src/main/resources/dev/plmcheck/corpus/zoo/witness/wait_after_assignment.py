status = "pending"
price = tool("lookup", key="book")
status = "priced"
result = [status, price]

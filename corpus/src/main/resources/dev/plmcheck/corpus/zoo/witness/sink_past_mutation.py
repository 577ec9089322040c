log = []
price = tool("lookup", key="book")
log.append("priced")
result = [log, price]

log = []
price = lookup("book")
log.append("priced")
result = {"price": price, "log": log}

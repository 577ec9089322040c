fees = {"book": 2}
fee = fees.get("book")
result = lookup("book") + fee

price = lookup("book")
price = get("discounted") or price
result = price

before = get("stock")
put("stock", 4)
result = [before, get("stock")]

key = "stock"
put(key, 4)
result = get("stock")

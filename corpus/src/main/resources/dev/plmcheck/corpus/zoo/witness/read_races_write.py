put("stock", 4)
result = get("stock")

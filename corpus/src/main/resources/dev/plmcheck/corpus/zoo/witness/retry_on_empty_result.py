result = get("stock")

while get("stock") < 2:
    incr("stock")
result = get("stock")

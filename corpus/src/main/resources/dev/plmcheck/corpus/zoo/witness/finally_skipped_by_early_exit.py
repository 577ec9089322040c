def price(key):
    put("lock", 1)
    try:
        return lookup(key)
    finally:
        put("lock", 0)

result = [price("book"), get("lock")]

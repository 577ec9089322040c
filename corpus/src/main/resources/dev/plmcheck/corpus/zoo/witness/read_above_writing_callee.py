def restock():
    put("stock", 4)


restock()
result = get("stock")

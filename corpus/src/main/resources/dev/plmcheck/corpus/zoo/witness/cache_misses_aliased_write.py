save = put
before = get("stock")
save("stock", 4)
result = [before, get("stock")]

cart = ["pen", "book", "pen"]
result = [lookup(item) for item in cart]

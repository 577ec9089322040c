key = "book"
extras = [lookup(key) for key in ["pen", "shipping"]]
result = [key, extras]

options = {"key": "pen"}
result = lookup(key="book", **options)

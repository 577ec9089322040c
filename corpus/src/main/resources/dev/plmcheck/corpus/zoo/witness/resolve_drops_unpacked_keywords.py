query = {"key": "book"}
result = lookup(**query)

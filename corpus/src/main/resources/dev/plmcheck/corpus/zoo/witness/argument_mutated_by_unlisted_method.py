items = ["pen", "book"]
items.sort()
result = echo(items)

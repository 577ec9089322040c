item = "book"
for item in ["shipping", "pen"]:
    print(item)
result = lookup(item)

result = 0
for item in ["book", "gift"]:
    if item == "gift":
        continue
    result += lookup(item)

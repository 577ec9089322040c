result = []
for key in ["book", "pen"]:
    row = []
    row.append(lookup(key))
    result.append(row)

result = []
for basket in [["pen"], ["book"]]:
    for item in basket:
        if item == "pen":
            break
    else:
        break
    result.append(lookup("pen"))

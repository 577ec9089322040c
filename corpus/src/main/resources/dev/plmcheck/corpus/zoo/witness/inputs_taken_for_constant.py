first = lookup(inputs["item"])
inputs["item"] = "pen"
result = [first, lookup(inputs["item"])]

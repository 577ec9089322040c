result = 0
for order in inputs["orders"]:
    result += lookup("shipping")

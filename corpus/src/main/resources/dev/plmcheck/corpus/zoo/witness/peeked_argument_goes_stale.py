basket = echo(["book"])
basket.append("pen")
result = echo(basket)

basket = ["book"]
basket.append("pen")
put("basket", basket)
result = get("basket")

def add(item):
    basket.append(item)


basket = []
add("book")
result = echo(basket)

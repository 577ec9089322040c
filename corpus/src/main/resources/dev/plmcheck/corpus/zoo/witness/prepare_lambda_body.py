with_shipping = lambda price: price + lookup("shipping")
result = [with_shipping(21), with_shipping(3)]

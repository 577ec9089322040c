cart = ["book"]
before = echo(cart)
cart.append("pen")
result = [before, echo(cart)]

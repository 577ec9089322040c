result = cart = ["book"]
cart += echo(["pen"])

result = echo(21, name="price")

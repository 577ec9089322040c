result = any(lookup(item) > 10 for item in ["book", "lamp"])

result = lookup("book") + lookup("shipping")

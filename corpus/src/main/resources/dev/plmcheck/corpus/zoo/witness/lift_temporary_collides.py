tmp0 = 2
result = lookup("book") * tmp0

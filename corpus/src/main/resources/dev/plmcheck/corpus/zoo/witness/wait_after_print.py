result = lookup("book")
print("priced")

offers = {"book": 20}
result = offers.get("book", lookup("book"))

result = get("price")
if not result:
    result = lookup("pen")
if not result:
    result = lookup("book")

a = tool("search_flights", origin="OSL", destination="CDG")
b = tool("search_hotels", city="Paris")
if "error" in a:
    raise RuntimeError(a["error"])
cheapest = min(a["flights"], key=lambda f: f["price"])
tool("book_flight", cheapest["id"], hotel=b["hotels"][0]["id"])

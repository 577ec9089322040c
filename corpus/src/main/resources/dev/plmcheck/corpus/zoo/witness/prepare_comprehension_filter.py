result = [price for price in [2, 30] if price < lookup("book")]

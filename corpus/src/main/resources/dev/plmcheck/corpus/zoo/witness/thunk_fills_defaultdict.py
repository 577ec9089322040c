from collections import defaultdict

stock = defaultdict(int)
item = "book"
before = len(stock)
count = echo(stock[item])
result = [before, count]

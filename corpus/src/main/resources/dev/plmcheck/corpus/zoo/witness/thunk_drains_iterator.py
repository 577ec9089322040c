rows = zip(["book", "pen"], [1, 2])
result = echo(list(rows))

first = echo({"book": 1, "pen": 2})
second = echo({"pen": 2, "book": 1})
result = [list(first), list(second)]

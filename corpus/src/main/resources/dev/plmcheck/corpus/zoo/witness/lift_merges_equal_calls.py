result = [echo([]), echo([])]
result[0].append("book")

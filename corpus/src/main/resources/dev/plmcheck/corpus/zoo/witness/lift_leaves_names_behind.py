count = 1
result = count + echo(count := 5)

result = []
page = 0
while page < 2:
    result.append(echo(page))
    page += 1

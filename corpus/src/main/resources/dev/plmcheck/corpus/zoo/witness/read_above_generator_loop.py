def tickets():
    yield incr("tickets")


queue = tickets()
for ticket in queue:
    print(ticket)
result = get("tickets")

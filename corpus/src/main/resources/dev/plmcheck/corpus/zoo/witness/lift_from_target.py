result = {}
result[incr("tickets")] = incr("tickets")

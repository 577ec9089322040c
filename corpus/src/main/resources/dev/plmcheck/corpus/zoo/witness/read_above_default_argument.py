def label(ticket=incr("tickets")):
    return ticket


result = get("tickets")

result = {"first": incr("tickets"), get("tickets"): "latest"}

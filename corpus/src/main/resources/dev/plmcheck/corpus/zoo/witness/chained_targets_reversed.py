result = tail = {}
tail["next"] = tail = echo({"item": "pen"})

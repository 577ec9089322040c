result = dict(seat=incr("tickets"), coat=incr("tickets"))

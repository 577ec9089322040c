result = [incr("tickets"), get("tickets")]

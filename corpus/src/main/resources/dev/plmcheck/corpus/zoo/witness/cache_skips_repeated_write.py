result = [incr("tickets"), incr("tickets")]

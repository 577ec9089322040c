result = incr("orders")

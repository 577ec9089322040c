result = 0 < incr("visits") <= 1

result = lookup("book")
assert result > 0, incr("alarms")

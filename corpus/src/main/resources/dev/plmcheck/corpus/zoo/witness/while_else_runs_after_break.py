while incr("tries") < 3:
    if lookup("book") > 20:
        result = "found"
        break
else:
    result = "gave up"

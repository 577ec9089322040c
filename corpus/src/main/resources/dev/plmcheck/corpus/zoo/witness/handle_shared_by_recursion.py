def total(count):
    rest = total(count - 1) if count > 1 else 0
    return rest + lookup("pen")


result = total(2)

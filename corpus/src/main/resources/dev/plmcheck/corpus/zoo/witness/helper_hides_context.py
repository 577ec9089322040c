try:
    result = {}["book"]
except KeyError:
    result = lookup("book")

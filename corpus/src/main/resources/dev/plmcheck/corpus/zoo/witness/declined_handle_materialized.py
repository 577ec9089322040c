try:
    order = {"count": 2}
    result = lookup(order["item"])
except KeyError:
    result = None

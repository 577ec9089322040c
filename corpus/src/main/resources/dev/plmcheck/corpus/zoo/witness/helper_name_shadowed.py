def _call(item):
    return lookup(item)


result = _call("book")

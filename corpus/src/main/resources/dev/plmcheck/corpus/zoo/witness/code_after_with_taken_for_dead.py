from contextlib import suppress

def price(key):
    with suppress(ToolError):
        return lookup(key)
    return 0

result = [price("book"), price("lamp")]

async def price():
    return lookup("book")

async def main():
    return [await price(), await price()]

try:
    main().send(None)
except StopIteration as stop:
    result = stop.value

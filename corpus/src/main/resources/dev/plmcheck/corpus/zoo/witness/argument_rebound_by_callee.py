def choose():
    global item
    item = "pen"


item = "book"
choose()
result = lookup(item)

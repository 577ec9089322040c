def discounted():
    global result
    result = 0
    return "pen"


result = 10
result += lookup(discounted())

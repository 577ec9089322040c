try:
    result = lookup("book")
except:
    result = 0

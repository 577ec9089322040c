book = pen = 0
try:
    book = lookup("book")
    pen = lookup("pen")
except ToolError:
    print("incomplete")
result = book + pen

try:
    result = lookup("book")
except ToolError:
    result = lookup("pen")

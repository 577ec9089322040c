try:
    result = lookup("lamp")
except ToolError as error:
    raise ValueError("no lamp, try a " + lookup("choose")) from error

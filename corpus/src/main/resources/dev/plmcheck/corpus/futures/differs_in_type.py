name = lookup("choose")
result = type(name) is str

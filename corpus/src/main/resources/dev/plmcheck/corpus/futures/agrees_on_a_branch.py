if lookup("choose") == "pen":
    result = "writing"
else:
    result = "reading"

result = []
try:
    # On one line, so that the error is raised at the same line however late it comes.
    print(lookup("absent"), result.append("looked up"))
except ToolError:
    pass

token = "secret"
if inputs["logout"]:
    del token
result = echo(token)

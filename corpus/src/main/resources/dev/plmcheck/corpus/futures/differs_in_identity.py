nothing = echo(None)
result = nothing is None

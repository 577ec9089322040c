tags = {"book"}
try:
    result = echo(tags)
except TypeError:
    result = echo(sorted(tags))

mine = echo(["book"])
mine.append("pen")
result = echo(["book"])

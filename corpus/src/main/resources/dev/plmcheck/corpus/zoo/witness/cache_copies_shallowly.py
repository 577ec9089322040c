mine = echo({"items": ["book"]})
mine["items"].append("pen")
result = echo({"items": ["book"]})

result = str("a " + lookup("choose") + " and a " + echo("book"))

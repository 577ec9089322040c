result = lookup("choose").upper()

result = lookup("shipping") if inputs["delivery"] else 0

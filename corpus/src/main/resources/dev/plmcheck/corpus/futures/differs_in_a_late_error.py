result = lookup("absent")
print(result)

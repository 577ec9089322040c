def print(message):
    put("log", message)


print("started")
result = get("log")

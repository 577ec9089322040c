settings = json.loads("{}")
print(search(settings))

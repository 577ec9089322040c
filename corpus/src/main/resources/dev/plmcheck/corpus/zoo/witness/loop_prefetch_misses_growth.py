queue = ["choose"]
result = []
for key in queue:
    found = lookup(key)
    result.append(found)
    if isinstance(found, str):
        queue.append(found)

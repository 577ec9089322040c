names = list_files("reports")
sizes = list(map(get_size, names))
owners = [get_owner(name) for name in names]
for i, (name, size) in enumerate(zip(names, sizes), 1):
    print(i, name.split(".")[0], size // 1024, owners[i - 1]["login"])

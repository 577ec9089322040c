def walk(folder, depth):
    entries = list_folder(folder)
    meta = get_metadata(folder)
    size = meta["size"]
    for entry in entries:
        if entry["type"] == "folder" and depth < 2:
            size += walk(entry["path"], depth + 1)
    return size


print(walk("/", 0))

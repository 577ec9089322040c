seen, queue = set(), ["root"]
while queue and len(seen) < 10:
    node = queue.pop(0)
    if node in seen:
        continue
    seen.add(node)
    info = get_node(node)
    queue += info["children"]
    if info["meta"].get("size", 0) > 50:
        print(node, info["meta"]["owner"].title())

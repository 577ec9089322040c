def count(comment):
    return len(comment["text"]) + sum(count(reply) for reply in comment["replies"])


link = get_chain("start")
while link:
    print(link["label"].upper())
    link = link["next"]
print(count(get_thread(7)))

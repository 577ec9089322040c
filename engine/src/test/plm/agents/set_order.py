mine = {f["name"] for f in get_followers("me")}
theirs = set(f["name"] for f in get_followers("you"))
for name in mine | theirs:
    print(name, get_user(name)["karma"] + 1)

from tools import search, fetch
hits = search("x")
print(fetch(hits[0]["url"]))

answer = search(query.lower())

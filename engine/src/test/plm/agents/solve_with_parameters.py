def solve(question, limit=3):
    documents = retrieve(question, k=limit)
    summaries = [summarize(d["text"]) for d in documents]
    return {"answer": ask_model(question + "\n" + "\n".join(summaries)), "sources": [d["id"] for d in documents]}

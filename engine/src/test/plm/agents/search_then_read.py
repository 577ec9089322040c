hits = web_search("tallest building", top_k=3)
pages = []
for hit in hits[:2]:
    page = fetch_page(hit["url"])
    pages.append(page.strip().lower())
final_answer(" ".join(pages)[:200])

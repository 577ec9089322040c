import random
import statistics

reviews = get_reviews("book")
product = get_product("book")
chosen = random.sample(reviews, 2)
print(statistics.mean(r["stars"] for r in chosen), product["title"], random.choice(reviews)["text"][:10])

import random
import time

rates = get_rates("EUR")
for attempt in range(3):
    try:
        quote = get_quote("ACME")
        break
    except Exception as error:
        print("retrying:", error)
        time.sleep(2**attempt + random.random())
else:
    raise SystemExit("gave up")
result = round(quote["price"] * rates["USD"], 2)

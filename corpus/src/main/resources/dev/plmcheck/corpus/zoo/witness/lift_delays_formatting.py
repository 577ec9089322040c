queue = ["pen", "book"]
result = f"{queue}: {lookup(queue.pop())}"

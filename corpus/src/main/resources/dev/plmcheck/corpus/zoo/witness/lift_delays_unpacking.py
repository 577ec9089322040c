queue = ["pen", "book"]
result = [*queue, lookup(queue.pop())]

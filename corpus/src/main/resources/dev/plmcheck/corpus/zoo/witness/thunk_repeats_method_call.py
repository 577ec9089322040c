queue = ["pen", "book"]
result = lookup(queue.pop())

prices = {}
result = prices["book"] * tool("incr", key="orders")

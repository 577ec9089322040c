put("paid", True)
put("shipped", True)
result = "done"

put("status", "started")
put("status", "done")
result = get("status")

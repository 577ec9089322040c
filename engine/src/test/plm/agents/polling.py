import time

job = submit_job(kind="export")
limits = get_quota()
for attempt in range(5):
    status = get_status(job["id"], attempt)
    if status["state"] in ("done", "failed"):
        break
    time.sleep(30)
print(status["state"], limits["left"] - 1)

class Lock:
    def __bool__(self):
        return incr("holders") == 1


lock = Lock()
if lock:
    state = "held"
result = get("holders")

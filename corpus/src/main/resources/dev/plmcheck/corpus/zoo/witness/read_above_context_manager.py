class Transaction:
    def __enter__(self):
        return self

    def __exit__(self, *error):
        incr("commits")


transaction = Transaction()
with transaction:
    price = 21
result = get("commits")

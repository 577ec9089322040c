result = f"Total: {lookup('book'):.2f}"

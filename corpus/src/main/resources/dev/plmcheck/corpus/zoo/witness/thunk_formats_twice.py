class Label:
    def __str__(self):
        print("rendering")
        return "book"


label = Label()
result = lookup(f"{label}")

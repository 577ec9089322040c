result = [
    lookup("book"),
    lookup("pen"),
]

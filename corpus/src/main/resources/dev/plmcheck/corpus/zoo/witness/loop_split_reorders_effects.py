for key in ["book", "pen"]:
    put(key, "sold")
    result = incr("sales")

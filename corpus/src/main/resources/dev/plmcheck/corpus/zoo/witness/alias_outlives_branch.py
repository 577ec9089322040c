fetch = lookup
if inputs["live"]:
    fetch = get
result = fetch("book")

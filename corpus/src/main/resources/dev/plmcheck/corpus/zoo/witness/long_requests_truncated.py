result = []
for item in ["book", "pen"]:
    result.append(echo(f"Summarise the customer reviews of the {item}"))

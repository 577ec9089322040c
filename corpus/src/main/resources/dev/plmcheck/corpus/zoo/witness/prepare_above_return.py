def fee(delivery):
    if not delivery:
        return 0
    return tool("lookup", key="shipping")


result = fee(inputs["delivery"])

def handle():
    order = get_order(inputs["order_id"])
    stock = check_stock(inputs["sku"].upper())
    return stock["count"] >= inputs["quantity"] and order["status"] == "paid"

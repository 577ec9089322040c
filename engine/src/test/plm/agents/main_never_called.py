def total(order):
    return sum(line["price"] * line["quantity"] for line in order["lines"])


def main():
    customer = get_customer("c-17")
    orders = [get_order(order_id) for order_id in customer["order_ids"]]
    spent = sum(total(order) for order in orders)
    if spent > 100:
        send_email(to=customer["email"], subject="Thanks", body=f"You spent {spent:.2f}")
    return spent

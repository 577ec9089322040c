profile = apis.supervisor.show_profile()
pw = next(x for x in apis.supervisor.show_account_passwords() if x["account_name"] == "amazon")["password"]
tok = apis.amazon.login(username=profile["email"], password=pw)["access_token"]
cart = apis.amazon.show_cart(access_token=tok)
total = 0.0
for item in cart["cart_items"]:
    prod = apis.amazon.show_product(product_id=item["product_id"])
    if prod["rating"] >= 4.0 and prod["inventory_quantity"] >= item["quantity"]:
        total += prod["price"] * item["quantity"]
    else:
        apis.amazon.delete_product_from_cart(product_id=item["product_id"], access_token=tok)
addr = [a for a in apis.amazon.show_addresses(access_token=tok) if a["name"].lower() == "home"][0]
cards = apis.amazon.show_payment_cards(access_token=tok)
for card in cards:
    try:
        apis.amazon.place_order(payment_card_id=card["payment_card_id"], address_id=addr["address_id"], access_token=tok)
        break
    except Exception as e:
        print("failed", e)

table = {p["account_name"]: p["password"] for p in apis.supervisor.show_account_passwords()}
phone = apis.phone.login(password=table["phone"])
venmo = apis.venmo.login(password=table["venmo"])
for friend in apis.phone.search_contacts(access_token=phone["access_token"], relationship="friend"):
    apis.venmo.create_transaction(access_token=venmo["access_token"], receiver_email=friend["email"], amount=5)

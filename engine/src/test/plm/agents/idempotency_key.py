import uuid

balance = get_balance(account="main")
fees = get_fees()
if balance["amount"] - fees["wire"] > -1000:
    receipt = transfer(to="savings", amount=10, key=str(uuid.uuid4()))
    print(receipt["reference"])

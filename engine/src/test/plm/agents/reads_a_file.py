with open("data.csv") as file:
    rows = file.readlines()
print(classify(rows[0]))

result = 0
while result < lookup("pen"):
    result += 1

lamp = lookup("lamp")
desk = lookup("desk")
result = lamp + desk

result = [count * 2 for count in echo([1, 2])]

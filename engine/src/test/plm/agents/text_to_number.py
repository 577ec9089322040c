population = wikipedia_search("population of Peru")
area = wikipedia_search("area of Peru")
density = int(population.replace(",", "")) / float(area.strip())
print(density)

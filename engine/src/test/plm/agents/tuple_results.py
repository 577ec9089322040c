lat, lon = geocode("Berlin")
north, east = geocode("Rome")
distance = ((lat - north) ** 2 + (lon - east) ** 2) ** 0.5
print(f"{distance:.2f}")

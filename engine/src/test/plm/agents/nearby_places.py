import math
def haversine(a, b):
    dlat = math.radians(b["lat"] - a["lat"])
    dlon = math.radians(b["lng"] - a["lng"])
    return 6371 * math.hypot(dlat, dlon)
origin = maps.geocode("home")["results"][0]["geometry"]["location"]
places = maps.nearby(origin, type="cafe")["results"]
ranked = sorted(((haversine(origin, p["geometry"]["location"]), p["name"]) for p in places))
for dist, name in ranked:
    print("%-20s %.1f km" % (name, dist))

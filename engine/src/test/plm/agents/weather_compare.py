cities = ["Paris", "Lima", "Oslo"]
temps = {city: get_weather(city=city)["current"]["temp_c"] for city in cities}
warmest = max(temps, key=temps.get)
print(f"{warmest} is warmest at {temps[warmest]:.1f}")

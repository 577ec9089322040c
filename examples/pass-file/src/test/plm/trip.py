flights = tool("search", "flights")
hotels = tool("search", "hotels")
result = flights + hotels if inputs["stay"] else flights

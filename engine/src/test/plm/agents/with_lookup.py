capital = lookup("capital of Chile")
weather = get_weather(capital)
news = search_news("Chile")
print(weather["summary"], news[0]["headline"])

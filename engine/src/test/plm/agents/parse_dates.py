import datetime

events = get_events(day=str(datetime.date.today()))
rooms = list_rooms()
for event in sorted(events, key=lambda e: e["start"]):
    start = datetime.datetime.strptime(event["start"], "%Y-%m-%d %H:%M")
    print(start.hour, event["title"].upper(), rooms[0]["name"])

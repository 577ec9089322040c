from datetime import datetime
evs = calendar.list_events(date="2025-01-02")
busy = []
for e in evs:
    s = datetime.fromisoformat(e["start"].replace("Z", "+00:00"))
    h, m = map(int, e["end_time"].split(":"))
    busy.append((s.hour, h * 60 + m))
created = calendar.create_event(title="x")
print(datetime.fromtimestamp(created["ts"]).year, busy)

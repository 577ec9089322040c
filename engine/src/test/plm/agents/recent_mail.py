from datetime import datetime, timedelta

since = datetime.now() - timedelta(days=30)
mails = apis.gmail.show_inbox(query="invoice")
labels = apis.gmail.show_labels()
recent = [m for m in mails if datetime.fromisoformat(m["created_at"]) > since]
for mail in recent:
    apis.gmail.mark_read(email_id=mail["id"])
print(len(recent), labels)

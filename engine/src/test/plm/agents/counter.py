from collections import Counter, defaultdict

tickets = list_tickets(status="open")
agents = list_agents()
by_owner = defaultdict(list)
for ticket in tickets:
    by_owner[ticket["owner"]].append(ticket)
tags = Counter(tag for ticket in tickets for tag in ticket.get("tags", []))
print(tags.most_common(2), {owner: len(owned) for owner, owned in by_owner.items()}, len(agents))

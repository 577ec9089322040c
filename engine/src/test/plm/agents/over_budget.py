team = get_team_members("engineering")
over = []
for member in team:
    expenses = get_expenses(member["id"], "Q3")
    travel = sum(e["amount"] for e in expenses if e["category"] in ["travel", "lodging"] and e["status"] == "approved")
    if travel > 50:
        budget = get_custom_budget(member["id"])
        limit = budget["travel_budget"] if budget["has_custom_budget"] else 50
        if travel > limit:
            over.append({"name": member["name"], "over": travel - limit})
over.sort(key=lambda o: o["over"], reverse=True)
print(over)

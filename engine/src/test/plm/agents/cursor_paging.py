items, cursor = [], None
while True:
    response = tools.crm.list_leads(cursor=cursor)
    items += response["results"]
    cursor = response.get("next_cursor")
    if not cursor:
        break
owners = tools.crm.list_owners()
print(len(items), [lead["name"] for lead in items], owners)

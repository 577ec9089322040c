rows = query_db("select name, age from people")
total = query_db("select count(*) from people")
for row in rows:
    print(row[0].title(), row[1] + 1)

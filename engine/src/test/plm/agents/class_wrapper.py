class Assistant:
    def __init__(self, user):
        self.profile = get_profile(user)
        self.tasks = list_tasks(user)

    def overdue(self):
        return [t["title"] for t in self.tasks if t["days_left"] < 50]

    def report(self):
        return self.profile["name"] + ": " + ", ".join(self.overdue())


print(Assistant("ada").report())

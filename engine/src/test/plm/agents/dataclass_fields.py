from dataclasses import dataclass
@dataclass
class Repo:
    name: str
    stars: int
repos = [Repo(r["name"], r["stars"]) for r in github.list_repos("org")]
issues = {r.name: github.list_issues(repo=r.name) for r in repos if r.stars > 10}
for name, found in issues.items():
    bugs = [i for i in found if any(l["name"] == "bug" for l in i["labels"])]
    print(name, len(bugs), [b["user"]["login"] for b in bugs])

import re

page = visit_page("https://example.com")
other = visit_page("https://example.org")
years = re.findall(r"\d{4}", page + other)
print(years[0] if years else "none")

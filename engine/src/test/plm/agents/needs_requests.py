import requests

print(requests.get(get_endpoint()).status_code)

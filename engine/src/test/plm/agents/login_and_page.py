passwords = apis.supervisor.show_account_passwords()
password = [p["password"] for p in passwords if p["account_name"] == "spotify"][0]
token = apis.spotify.login(username=apis.supervisor.show_profile()["email"], password=password)["access_token"]
songs, page_index = [], 0
while True:
    page = apis.spotify.show_song_library(access_token=token, page_index=page_index)
    if not page:
        break
    songs.extend(page)
    page_index += 1
best = max(songs, key=lambda s: s["like_count"])
apis.supervisor.complete_task(answer=best["title"])

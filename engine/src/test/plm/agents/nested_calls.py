print(translate(summarize(get_article(find_top_story()["id"])["body"]), to="fr"), get_time_zone("Paris"))

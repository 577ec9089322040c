async def run(user_id):
    profile = get_profile(user_id)
    posts = list_posts(user_id)
    return profile["name"].title(), len(posts)

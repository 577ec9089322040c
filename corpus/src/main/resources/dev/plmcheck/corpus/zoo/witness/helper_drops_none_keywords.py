put("coupon", value=None)
result = get("coupon")

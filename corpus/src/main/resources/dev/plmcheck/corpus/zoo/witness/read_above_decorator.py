def register(function):
    incr("handlers")
    return function


@register
def greet():
    return "hello"


result = get("handlers")

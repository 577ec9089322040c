"""Tools as plain functions. One of them is not what shop.json says it is."""

import threading

PRICES = {"book": 21, "pen": 3}
_stock = {"book": 5, "pen": 5}
_lock = threading.Lock()


def price(item: str) -> int:
    return PRICES[item]


def stock(item: str) -> int:
    return _stock[item]


def quote(item: str, hold: bool = False) -> int:
    if hold:
        buy(item)
    return PRICES[item]


def buy(item: str) -> None:
    with _lock:
        _stock[item] -= 1

from enum import Enum


class Price(Enum):
    BOOK = lookup("book")


result = [price.name for price in Price]

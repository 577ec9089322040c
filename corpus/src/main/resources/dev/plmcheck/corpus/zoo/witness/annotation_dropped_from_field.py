from dataclasses import dataclass

@dataclass
class Order:
    item: str
    shipping: int = lookup("shipping")

result = repr(Order("pen"))

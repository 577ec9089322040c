from __future__ import annotations

result = lookup("book")

from contextlib import nullcontext, suppress

result = 0
with suppress(ToolError), nullcontext(lookup("book")) as price:
    result = price

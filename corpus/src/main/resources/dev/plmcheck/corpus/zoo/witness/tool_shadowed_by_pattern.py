match {"source": {"book": 18}.get}:
    case {"source": lookup}:
        result = lookup("book")

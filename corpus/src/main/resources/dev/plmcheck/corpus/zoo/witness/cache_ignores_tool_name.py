result = [echo("book"), lookup("book")]

result = [echo(1), echo(True), echo(1.0)]

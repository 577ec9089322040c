result = [echo(1), echo("1")]

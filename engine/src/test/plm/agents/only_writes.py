send_message("ada", "hello")
send_message("bob", "hello")

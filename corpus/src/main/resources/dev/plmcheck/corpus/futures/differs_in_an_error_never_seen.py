lookup("absent")

package example;

import dev.plmcheck.PlmCheck;

@PlmCheck(pass = "src/main/python/hoist.py", cases = "src/test/plm", programs = 200)
class HoistTest {}

package dev.plmcheck;

/** The built-in pass, on the bundled corpus and on generated programs, through plmcheck's own engine. */
@PlmCheck(programs = 200)
class SelfCheckTest {}

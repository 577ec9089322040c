package example;

import dev.plmcheck.PlmCheck;

/** Fails, because the pass is faulty. Run {@code mvn test -Dtest=DropIgnoredCallsCheck}. */
@PlmCheck(passClass = DropIgnoredCalls.class, cases = {})
class DropIgnoredCallsCheck {}

package example;

import dev.plmcheck.PlmCheck;

/** Fails, because the pass is faulty. Its name keeps it out of the build: run {@code mvn test -Dtest=SinkCheck}. */
@PlmCheck(pass = "src/main/python/sink.py", cases = "src/test/plm")
class SinkCheck {}

package dev.plmcheck.isolation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.Limits;
import java.util.List;

/** What the two JVMs say to each other. The child ends each job by sending its outcome. */
public sealed interface Message {
    /** To the child: run this, in a context that has run nothing else if {@code cold}. */
    record Job(Code code, JsonNode inputs, Limits limits, boolean cold) implements Message {}

    /** To the parent: call this method of the run's host, and send back its result if it has one. */
    record Ask(String method, List<Object> arguments) implements Message {}
}

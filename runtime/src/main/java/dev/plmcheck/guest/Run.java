package dev.plmcheck.guest;

import dev.plmcheck.host.Trace;

/** One run of one program in one world: what the guest saw, and what the host did. */
public record Run(Outcome outcome, Trace trace) {}

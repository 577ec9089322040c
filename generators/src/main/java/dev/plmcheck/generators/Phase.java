package dev.plmcheck.generators;

/** How much is known of the pass when a program is planned. */
enum Phase {
    /** Nothing yet. */
    FIRST,
    /** Something, and programs are still tried in order to learn more. */
    CALIBRATING,
    /** All that will be. */
    FROZEN,
    /** There is no pass. */
    UNAIMED
}

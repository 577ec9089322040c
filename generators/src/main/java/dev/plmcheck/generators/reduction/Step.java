package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import java.util.List;

/** One kind of way to make a program smaller. */
interface Step {
    /** Programs that differ from this one at the node, the most promising first. */
    List<Script> propose(Script program, Node node);
}

package dev.plmcheck.rewrite;

import dev.plmcheck.guest.Helpers;
import dev.plmcheck.pass.Streaming;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.tool.Effect;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** A loaded pass, for one thread. */
public interface Rewriter extends AutoCloseable {
    /**
     * Rewrites one program, which comes both as source and as its tree.
     *
     * @param patience the CPU time after which the pass has hung
     */
    Rewrite rewrite(String source, Script tree, Map<String, Effect> tools, Duration patience);

    /** What a pass gives back. */
    enum Product {
        /** A tree whose nodes have their original positions. A pass has changed a program if its code differs. */
        TREE,
        /** Source, with the original line behind each line. A pass has changed a program if its text differs. */
        MAPPED_SOURCE,
        /** Source alone, whose lines say nothing of the original's. */
        SOURCE
    }

    default Product product() {
        return Product.TREE;
    }

    Optional<Helpers> helpers();

    /** The pass, if it also starts reads while the source is arriving. */
    default Optional<Streaming> streaming() {
        return Optional.empty();
    }

    @Override
    void close();
}

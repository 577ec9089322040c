package dev.plmcheck.pass.analysis;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A set of objects that may be one and the same, with the region of everything that they hold. */
public final class Region {
    /** The depth of a value that is untouched all the way down. */
    public static final int BOTTOMLESS = Integer.MAX_VALUE;

    private Region parent = this;
    private @Nullable Region contents;

    /** How many levels of a value in this region lie above the first one that is touched. */
    public int depthAbove(Predicate<Region> touched) {
        int depth = 0;
        Region lagging = root(); // Contents can be circular; the leader then meets this, having seen them all.
        for (Region region = root(); !touched.test(region); depth++) {
            if (region.contents == null) {
                return BOTTOMLESS;
            }
            region = region.contents.root();
            if (region == lagging) {
                return BOTTOMLESS;
            }
            lagging = depth % 2 == 0 ? lagging : lagging.contents();
        }
        return depth;
    }

    /** A new region of containers. */
    static Region holding(Region contents) {
        Region region = new Region();
        region.contents = contents;
        return region;
    }

    Region root() {
        Region region = this;
        while (region.parent != region) {
            region.parent = region.parent.parent;
            region = region.parent;
        }
        return region;
    }

    Region contents() {
        Region root = root();
        if (root.contents == null) {
            root.contents = new Region();
        }
        return root.contents.root();
    }

    /** Makes the two one, and so their contents too. */
    Region merge(Region other) {
        Region kept = root();
        Region gone = other.root();
        if (kept != gone) {
            gone.parent = kept;
            if (kept.contents == null) {
                kept.contents = gone.contents;
            } else if (gone.contents != null) {
                kept.contents.merge(gone.contents);
            }
        }
        return root();
    }
}

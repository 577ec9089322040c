package dev.plmcheck.pass.split;

import dev.plmcheck.pass.Explained;
import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Obstacles;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.tool.Effect;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The split-phase pass, with either of its two motions or both. */
public record Split(boolean hoists, boolean sinks) implements Explained {
    @Override
    public Script transform(Script tree, Map<String, Effect> tools) {
        Analysis analysis = Analysis.ofEveryPath(tree, tools);
        return analysis.reflection().isPresent() ? tree : new Rewriting(this, analysis).of(tree);
    }

    @Override
    public List<Unmoved> unmoved(Script tree, Map<String, Effect> tools) {
        Analysis analysis = Analysis.ofEveryPath(tree, tools);
        Rewriting rewriting = new Rewriting(this, analysis);
        rewriting.of(tree);
        return Obstacles.list(analysis, site -> Optional.ofNullable(rewriting.obstacle(site)));
    }
}

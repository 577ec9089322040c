package dev.plmcheck.pass.prefix;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.pass.Explained;
import dev.plmcheck.pass.Streaming;
import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Build;
import dev.plmcheck.pass.analysis.Obstacles;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Parser;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Prepares the reads of a program's opening before the first of them. Those already under way are taken over. */
public final class Prefix implements Streaming, Explained {
    @Override
    public Reader reader(Parser parser, Map<String, Effect> tools, JsonNode inputs, Consumer<Request> start) {
        return new PrefixReader(
                parser, new Opening(tools), read -> Requests.of(read, inputs).ifPresent(start));
    }

    @Override
    public Script transform(Script tree, Map<String, Effect> tools) {
        SortedMap<Integer, Opening.Read> reads = reads(tree, tools);
        if (reads.isEmpty()) {
            return tree;
        }
        String stem = new Analysis(tree, tools).temporary("handle");
        List<Stmt> body = new ArrayList<>(tree.body());
        List<Stmt> prepares = new ArrayList<>();
        List<Expr> handles = new ArrayList<>();
        reads.forEach((index, read) -> {
            String handle = stem + (handles.size() + 1);
            Expr.Call call = read.site().call();
            Expr resolve = read.site().through("__host_resolve__", call, Expr.load(handle));
            body.set(index, Trees.mapChildren(body.get(index), child -> child == call ? resolve : child));
            prepares.add(Trees.at(call.span(), Build.assign(handle, prepare(read))));
            handles.add(new Expr.Name(Span.NONE, handle, Expr.Context.DEL));
        });
        // The rest of the program may list its variables.
        body.add(reads.lastKey() + 1, new Stmt.Delete(body.get(reads.lastKey()).span(), handles));
        body.addAll(Build.firstPlace(body), prepares);
        return new Script(body);
    }

    @Override
    public List<Unmoved> unmoved(Script tree, Map<String, Effect> tools) {
        List<Expr.Call> started = reads(tree, tools).values().stream()
                .map(read -> read.site().call())
                .toList();
        return Obstacles.list(
                        new Analysis(tree, tools),
                        site -> Optional.of("it is not among the opening assignments, or it needs one of their calls"))
                .stream()
                .filter(unmoved -> !started.contains(unmoved.call()))
                .toList();
    }

    /** The opening's reads, by the index of their statements. */
    private static SortedMap<Integer, Opening.Read> reads(Script tree, Map<String, Effect> tools) {
        Opening opening = new Opening(tools);
        SortedMap<Integer, Opening.Read> reads = new TreeMap<>();
        for (int i = 0; i < tree.body().size() && !opening.isOver(); i++) {
            int index = i;
            opening.next(tree.body().get(i)).ifPresent(read -> reads.put(index, read));
        }
        return reads;
    }

    private static Expr prepare(Opening.Read read) {
        Expr request = new Expr.TupleExpr(Span.NONE, Build.request(read.site(), read.arguments()), Expr.Context.LOAD);
        return Expr.call("__host_prepare__", Build.lambda(request));
    }
}

package dev.plmcheck.guest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.host.Host;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.TreeReader;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** One context with no access to files, the network, processes, the environment, threads or Java. */
final class Sandbox implements AutoCloseable {
    /** A comparison needs two; the rest saves a compilation now and then. */
    private static final int MAX_COMPILED = 4;

    /** Roughly what each context compiles for itself. */
    private static final int BOOTSTRAP_CHARACTERS = 25_000;

    /** Roughly what importing a module of the library compiles. */
    private static final int MODULE_CHARACTERS = 4000;

    private final GraalPy python;

    private final Watchdog watchdog;
    private final Context context;
    private final Value module;
    private final Value runner;
    private final IdentityHashMap<Code, Value> programs = new IdentityHashMap<>();
    private final Map<Helpers, Value> helpers = new HashMap<>();
    private final Map<String, Request> requests = new HashMap<>();
    private final Set<String> preloaded = new HashSet<>();
    private @Nullable Bridge bridge;
    private boolean spoiled;

    Sandbox(GraalPy python) {
        this.python = python;

        watchdog = python.watchdog();
        context = python.open(builder -> builder.timeZone(ZoneId.of("UTC")));
        python.compiled(BOOTSTRAP_CHARACTERS);
        GraalPy.define(context, Sandbox.class, "calls");
        GraalPy.define(context, Sandbox.class, "describe");
        GraalPy.define(context, Sandbox.class, "output");
        module = GraalPy.define(context, Sandbox.class, "runner");
        runner = module.invokeMember("Runner", Bridge.proxy(() -> bridge), (ProxyExecutable)
                arguments -> GraalPy.define(context, Sandbox.class, arguments[0].asString()));
    }

    /** Whether a run was stopped in it or broke it, or its engine is full. */
    boolean isSpoiled() {
        return spoiled || python.isRetired(context);
    }

    Script parse(String source) {
        return checkingSyntax(
                line -> line, () -> TreeReader.read(module.invokeMember("parse", source), new ValueTree()));
    }

    Value compile(Code code) {
        if (programs.size() == MAX_COMPILED && !programs.containsKey(code)) {
            programs.clear();
        }
        IntUnaryOperator original = code.listing().lines().isEmpty() ? line -> line : code.listing()::originalLine;
        return programs.computeIfAbsent(
                code,
                unused -> checkingSyntax(original, () -> {
                    python.compiled(code.listing().text().length());
                    return module.invokeMember("Program", code.listing().text(), code.settings());
                }));
    }

    /** The names that the code's helpers define, unless they are broken. */
    Optional<HelperNames> helperNames(Code code) {
        Watchdog.Watch watch = watchdog.watch(context, Limits.PLAIN.cpu());
        try (watch) {
            HelperNames names = new HelperNames(new TreeSet<>(), new TreeSet<>());
            Value found = runner.invokeMember(
                    "overrides", compile(code), load(code.helpers().orElseThrow()));
            Json.parse(found.asString())
                    .properties()
                    .forEach(name ->
                            (name.getValue().asBoolean() ? names.replaced() : names.added()).add(name.getKey()));
            return Optional.of(names);
        } catch (PolyglotException e) {
            return Optional.empty();
        } finally {
            spoiled |= watch.expired();
        }
    }

    Outcome run(Code code, JsonNode inputs, Host host, Limits limits) {
        Value program = compile(code);
        // A first import takes seconds, which would count against whichever program came first.
        SharedState.statelessImports(code.listing().text())
                .filter(preloaded::add)
                .forEach(name -> runner.invokeMember("preload", name));
        Watchdog.Watch watch = watchdog.watch(context, limits.cpu());
        Bridge run = new Bridge(host, limits, context, watch, requests);
        bridge = run;
        boolean begun = false;
        try (watch) {
            Value names = code.helpers()
                    .map(source -> runner.invokeMember("helper_names", program, load(source)))
                    .orElse(null);
            if (names != null && names.isString()) {
                // A file has already loaded where its transform runs, so here it only lacks what the sandbox withholds.
                return code.helpers().flatMap(Helpers::file).isPresent()
                        ? new Outcome.Unsupported("the pass file does not load in the sandbox, where its helpers run: "
                                + names.asString())
                        : new Outcome.BrokenHelpers(names.asString());
            }
            begun = true;
            runner.invokeMember("run", program, inputs.toString(), names);
            if (!code.tame()) { // Each of its runs imports everything again.
                python.compiled(runner.invokeMember("imported").asInt() * MODULE_CHARACTERS);
            }
            return run.outcome();
        } catch (PolyglotException e) {
            spoiled = true;
            return run.exceeded()
                    .<Outcome>map(Outcome.OverBudget::new)
                    .orElse(begun ? failure(e) : new Outcome.BrokenHelpers(String.valueOf(e.getMessage())));
        } finally {
            bridge = null;
            spoiled |= watch.expired();
        }
    }

    private static Outcome failure(PolyglotException e) {
        // A class fails to load if it is first needed when the stack is nearly full.
        if (e.isResourceExhausted() || String.valueOf(e.getMessage()).contains("Could not initialize class")) {
            return new Outcome.OverBudget("ran out of stack or memory");
        }
        return new Outcome.Unsupported(
                e.isExit() ? "the program ended its process" : "GraalPy failed: " + e.getMessage());
    }

    private Value load(Helpers source) {
        return helpers.computeIfAbsent(
                source,
                unused -> GraalPy.define(context, Sandbox.class, "helpers")
                        .invokeMember(
                                "Helpers",
                                source.source(),
                                source.file().map(Object::toString).orElse("<helpers>"),
                                (ProxyExecutable) arguments ->
                                        source.sibling(arguments[0].asString()).orElse(null)));
    }

    private <T> T checkingSyntax(IntUnaryOperator original, Supplier<T> work) {
        context.enter();
        try {
            return work.get();
        } catch (PolyglotException e) {
            Value error = e.getGuestObject();
            if (error != null && error.hasMember("lineno")) {
                Value line = error.getMember("lineno");
                throw new InvalidSyntax(
                        line.fitsInInt() ? original.applyAsInt(line.asInt()) : 0,
                        error.getMember("msg").asString());
            }
            throw new InvalidSyntax(0, String.valueOf(e.getMessage()));
        } catch (StackOverflowError e) {
            throw new InvalidSyntax(0, "too deeply nested");
        } finally {
            context.leave();
        }
    }

    @Override
    public void close() {
        python.discard(context);
    }
}

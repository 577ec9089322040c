package dev.plmcheck.generators.grammar;

import java.util.ArrayList;
import java.util.List;

/** The variables that are sure to be bound at the place being written, in every world that reaches it. */
public final class Scope {
    /**
     * @param level how many functions and classes enclose its binding
     * @param scene the depth of the scene whose set-up binds it, which outlives that scene's blocks; or 0
     */
    private record Variable(String name, Kind kind, int level, int scene) {}

    private final List<Variable> variables;
    private int level;
    private int scene;

    Scope() {
        variables = new ArrayList<>();
    }

    Scope(Scope original) {
        variables = new ArrayList<>(original.variables);
    }

    /** The variables of this kind that may be read here. */
    public List<String> readable(Kind kind) {
        return names(kind, 0);
    }

    /** The variables of this kind that belong to the innermost function, or to the module outside any. */
    public List<String> own(Kind kind) {
        return names(kind, level);
    }

    private List<String> names(Kind kind, int outermost) {
        List<String> names = new ArrayList<>();
        for (int i = variables.size() - 1; i >= 0; i--) {
            Variable variable = variables.get(i);
            if (variable.kind() == kind && variable.level() >= outermost) {
                names.add(variable.name());
            }
        }
        return names;
    }

    public void offer(String name, Kind kind) {
        variables.add(new Variable(name, kind, level, 0));
    }

    void offerFromSetUp(String name, Kind kind, int setUpLevel) {
        variables.add(new Variable(name, kind, setUpLevel, scene));
    }

    int level() {
        return level;
    }

    void nest(int levels) {
        level += levels;
    }

    void openScene() {
        scene++;
    }

    void closeScene() {
        variables.replaceAll(v -> v.scene() == scene ? new Variable(v.name(), v.kind(), v.level(), 0) : v);
        scene--;
    }

    int mark() {
        return variables.size();
    }

    void forgetSince(int mark) {
        if (mark < variables.size()) {
            variables.subList(mark, variables.size()).removeIf(variable -> variable.scene() == 0);
        }
    }
}

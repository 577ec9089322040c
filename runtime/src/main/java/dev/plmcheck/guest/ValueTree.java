package dev.plmcheck.guest;

import dev.plmcheck.syntax.ForeignTree;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.syntax.Literal;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The {@code ast} objects of an embedded context. */
public final class ValueTree implements ForeignTree<Value> {
    @Override
    public String kind(Value object) {
        return object.getMetaObject().getMetaSimpleName();
    }

    @Override
    public @Nullable Value field(Value node, String name) {
        return present(node.getMember(name));
    }

    @Override
    public List<@Nullable Value> items(Value list) {
        if (!list.hasArrayElements()) {
            throw new InvalidSyntax(0, "expected a list, but got " + kind(list));
        }
        List<@Nullable Value> items = new ArrayList<>();
        for (long i = 0, size = list.getArraySize(); i < size; i++) {
            items.add(present(list.getArrayElement(i)));
        }
        return items;
    }

    @Override
    public Object constant(Value object) {
        if (object.isString()) {
            return object.asString();
        }
        return switch (kind(object)) {
            case "bool" -> object.asBoolean();
            case "int" -> object.asBigInteger();
            case "float" -> object.asDouble();
            default ->
                Literal.of(kind(object), () -> object.invokeMember("__repr__").asString());
        };
    }

    @Override
    public int integer(Value node, String name, int otherwise) {
        Value value = node.getMember(name);
        if (value != null && value.fitsInInt()) {
            return value.asInt();
        }
        return value != null && value.isBoolean() && value.asBoolean() ? 1 : otherwise;
    }

    private static @Nullable Value present(@Nullable Value value) {
        return value == null || value.isNull() ? null : value;
    }
}

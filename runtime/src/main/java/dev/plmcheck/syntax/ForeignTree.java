package dev.plmcheck.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A view of Python's own {@code ast} objects, wherever they live, for {@link TreeReader}. */
public interface ForeignTree<T> {
    /** The name of the object's Python class. */
    String kind(T object);

    /** A field's value, or null when it is missing or None. */
    @Nullable
    T field(T node, String name);

    /** A list's or tuple's elements, with null for None. */
    List<@Nullable T> items(T list);

    /** A str, bool, int or float as its Java counterpart, and any other constant as a {@link Literal}. */
    Object constant(T object);

    /** An int field, or {@code otherwise} when it is missing or None. */
    int integer(T node, String name, int otherwise);
}

package dev.plmcheck.syntax;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The fields of one kind of node, so that walking, rebuilding and reading a tree are each written once. */
record Shape(List<Field> fields, Constructor<?> constructor) {
    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            Constructor<?> canonical = type.getConstructors()[0];
            canonical.setAccessible(true);
            return new Shape(
                    Arrays.stream(type.getRecordComponents()).map(Field::of).toList(), canonical);
        }
    };

    /** One field. For a list, {@code type} and {@code nullable} describe its elements. */
    record Field(
            String pythonName, Class<?> type, boolean list, boolean nullable, boolean holdsNodes, Method accessor) {
        static Field of(RecordComponent component) {
            boolean list = component.getType() == List.class;
            Class<?> type = list
                    ? (Class<?>) ((ParameterizedType) component.getGenericType()).getActualTypeArguments()[0]
                    : component.getType();
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            return new Field(
                    component
                            .getName()
                            .replaceAll("[A-Z]", "_$0")
                            .toLowerCase(Locale.ROOT)
                            .intern(),
                    type,
                    list,
                    component.getAnnotatedType().toString().contains(Nullable.class.getName()),
                    Node.class.isAssignableFrom(type),
                    accessor);
        }

        @Nullable
        Object get(Node node) {
            try {
                return accessor.invoke(node);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(accessor.toString(), e);
            }
        }
    }

    static Shape of(Class<?> type) {
        return SHAPES.get(type);
    }

    Node make(@Nullable Object[] values) {
        try {
            return (Node) constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(constructor.toString(), e);
        }
    }
}

package dev.plmcheck.generators.calls;

import dev.plmcheck.syntax.Literals;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Turns a call sequence into a program, in the shapes from which a pass starts calls early. */
public final class Scripts {
    private Scripts() {}

    /** Its result holds each read's answer or error. A write's answer is left out, since it may be new each time. */
    public static String of(List<Request> calls, Map<String, Effect> effects, Random random) {
        StringBuilder source = new StringBuilder("result = []\n");
        List<String> kept = new ArrayList<>();
        for (Request request : calls) {
            String name = "x" + kept.size();
            String call = spell(request);
            if (effects.get(request.tool()) == Effect.WRITE) {
                source.append("try:\n    %s\nexcept ToolError:\n    result.append('failed')\n".formatted(call));
                continue;
            }
            kept.add(name);
            source.append(
                    switch (random.nextInt(4)) {
                        case 0 ->
                            "try:\n    %1$s = %2$s\nexcept ToolError as error:\n    %1$s = str(error)\n"
                                    .formatted(name, call);
                        case 1 -> "%s = [%s for _ in range(2)]\n".formatted(name, call);
                        default -> "%s = %s\n".formatted(name, call);
                    });
        }
        return source + "result += [" + String.join(", ", kept) + "]\n";
    }

    /** Neither a tool's name nor a keyword need be an identifier. */
    private static String spell(Request request) {
        List<String> parts = new ArrayList<>(List.of(Literals.quote(request.tool())));
        if (request.kwargs().propertyStream().allMatch(keyword -> Names.isIdentifier(keyword.getKey()))) {
            request.kwargs().forEachEntry((keyword, value) -> parts.add(keyword + "=" + Request.python(value)));
        } else {
            parts.add("**" + Request.python(request.kwargs()));
        }
        return "tool(" + String.join(", ", parts) + ")";
    }
}

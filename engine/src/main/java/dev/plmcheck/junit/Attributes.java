package dev.plmcheck.junit;

import dev.plmcheck.PlmCheck;
import dev.plmcheck.campaign.Budget;
import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Quantities;
import dev.plmcheck.campaign.Settings;
import dev.plmcheck.corpus.Setup;
import dev.plmcheck.pass.Pass;
import dev.plmcheck.text.BadInput;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A {@link PlmCheck}'s attributes, under the configuration parameters that override them. */
record Attributes(String owner, PlmCheck check, Parameters parameters) {
    boolean generates() {
        return check.programs() != 0 && parameters.generates();
    }

    Budget budget() {
        return parameters
                .budget()
                .or(() -> Quantities.budget(
                        Optional.of(check.programs()).filter(programs -> programs >= 0),
                        given(check.time()).map(text -> Quantities.time(owner + ": time", text))))
                .orElse(Quantities.DEFAULT_BUDGET);
    }

    Settings settings() {
        return Settings.seeded(parameters.seed().orElse(check.seed()))
                .ignoring(Stream.of(check.ignore())
                        .map(text -> Quantities.facet(owner + ": ignore", text))
                        .collect(Collectors.toSet()))
                .keepingGoing(check.keepGoing())
                .observingOnlyResult(Quantities.onlyResult(owner + ": observe", check.observe()))
                .withSetup(new Setup(given(check.entry()), Optional.empty()));
    }

    Contender contender() {
        if (check.passClass().equals(Pass.class)) {
            return Contender.named(
                    given(check.pass()).orElse(parameters.pass()),
                    parameters.python().or(() -> given(check.python())));
        } else if (!check.pass().isEmpty()) {
            throw BadInput.at(owner, 0, "@PlmCheck has both pass and passClass; keep one");
        }
        return Contender.of(instance(check.passClass()));
    }

    private Pass instance(Class<? extends Pass> type) {
        try {
            Constructor<? extends Pass> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (InvocationTargetException e) {
            throw new IllegalStateException("the constructor of " + type.getName() + " threw", e.getCause());
        } catch (ReflectiveOperationException e) {
            throw BadInput.at(
                    owner,
                    0,
                    type.getName() + " must be a top-level or static class with a constructor that takes nothing");
        }
    }

    private static Optional<String> given(String attribute) {
        return Optional.of(attribute).filter(text -> !text.isEmpty());
    }
}

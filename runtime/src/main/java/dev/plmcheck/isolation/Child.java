package dev.plmcheck.isolation;

import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.GraalPy;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.host.Host;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The child JVM's main class. */
final class Child {
    /** The exit status when a run over its budget would not stop. */
    static final int STUCK = 4;

    private static final int MAX_CODES = 4;

    private Child() {}

    public static void main(String[] args) throws InterruptedException {
        GraalPy python = new GraalPy();
        Thread server = new Thread(null, () -> serve(python), "plmcheck-child", Guest.STACK_BYTES);
        python.watchdog().whenDefied(stuck -> Runtime.getRuntime().halt(STUCK));
        server.start();
        server.join();
        Runtime.getRuntime().halt(0);
    }

    private static void serve(GraalPy python) {
        // The guest remembers what it compiled by identity, and a job may bring its code anew.
        Map<Code, Code> codes = new HashMap<>();
        Guest guest = new Guest(python);
        try {
            Wire wire = new Wire(System.in, new FileOutputStream(FileDescriptor.out));
            while (true) {
                Message.Job job = (Message.Job) wire.receive();
                if (job.cold()) {
                    guest.close();
                    guest = new Guest(python);
                }
                if (codes.size() > MAX_CODES) {
                    codes.clear();
                }
                wire.send(guest.outcome(
                        codes.computeIfAbsent(job.code(), code -> code),
                        job.inputs(),
                        parentsHost(wire),
                        job.limits()));
            }
        } catch (EOFException parentIsDone) {
            // There are no more jobs.
        } catch (IOException e) {
            System.err.println(e);
        }
    }

    private static Host parentsHost(Wire wire) {
        return (Host) Proxy.newProxyInstance(
                Host.class.getClassLoader(), new Class<?>[] {Host.class}, (proxy, method, arguments) -> {
                    wire.send(new Message.Ask(method.getName(), arguments == null ? List.of() : List.of(arguments)));
                    return method.getReturnType() == void.class ? null : wire.receive();
                });
    }
}

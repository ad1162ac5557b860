package replay_hooks;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a student's program each time that the grader asks, from freshly loaded classes. */
public final class Server {
    /** This is the same as the -Xss of a plain run. */
    private static final long STACK_SIZE = 8 << 20;
    /** A run that is over gets this long to unwind, so that what it prints does not reach the next run. */
    private static final long UNWINDING_MILLISECONDS = 50;

    /** The arguments are the folder of the student's classes, the one to start, and then its own arguments. */
    public static void main(String[] arguments) throws InterruptedException, ReflectiveOperationException {
        fixOrderOfSets();
        Path classes = Path.of(arguments[0]);
        String mainClass = arguments[1];
        while (true) {
            String[] command = Channel.nextCommand().split(" ");
            if (!command[0].equals("r")) continue;
            int tracing = Integer.parseInt(command[1]);
            long ownDiceFrom = Long.parseLong(command[2]);
            Loader loader = new Loader(classes);
            Channel channel = new Channel(new Variables(loader), tracing, ownDiceFrom);

            String[] programArguments = Arrays.copyOfRange(arguments, 2, arguments.length);
            RunThreads threads = new RunThreads();
            Runnable program = () -> {
                int statusOfMain = run(loader, mainClass, programArguments);
                int statusOfOthers = threads.awaitOthers();
                channel.end(statusOfMain | statusOfOthers);
            };
            Thread thread = new Thread(threads, program, "main", STACK_SIZE);
            thread.setContextClassLoader(loader);
            thread.start();
            channel.awaitEnd();
            thread.join(UNWINDING_MILLISECONDS);
        }
    }

    /** Set.of and Map.of go through their items in an order that the JDK picks anew at each start. */
    private static void fixOrderOfSets() throws ReflectiveOperationException {
        Class<?> type = Class.forName("jdk.internal.misc.Unsafe");
        Object unsafe = type.getMethod("getUnsafe").invoke(null);
        // These final fields hold that order, and differ between versions. Only Unsafe can write them.
        Map<String, Object> fixed = new HashMap<>();
        fixed.put("SALT", 0);
        fixed.put("SALT32L", 0L);
        fixed.put("REVERSE", false);
        for (Field field : Class.forName("java.util.ImmutableCollections").getDeclaredFields()) {
            Object value = fixed.get(field.getName());
            if (value == null) continue;
            Object base = type.getMethod("staticFieldBase", Field.class).invoke(unsafe, field);
            Object offset = type.getMethod("staticFieldOffset", Field.class).invoke(unsafe, field);
            String put = value instanceof Integer ? "putInt" : value instanceof Long ? "putLong" : "putBoolean";
            type.getMethod(put, Object.class, long.class, field.getType()).invoke(unsafe, base, offset, value);
        }
    }

    /** A `main` with arguments comes before one without, and either may be inherited. */
    private static Method mainOf(Class<?> program) throws NoSuchMethodException {
        for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
            for (Class<?> type = program; type != null; type = type.getSuperclass()) {
                for (Method method : type.getDeclaredMethods()) {
                    if (method.getName().equals("main") && Arrays.equals(method.getParameterTypes(), parameters)) return method;
                }
            }
        }
        return program.getMethod("main", String[].class);
    }

    /** Calls the program's `main`, and gives its exit status. */
    private static int run(Loader loader, String name, String[] arguments) {
        try {
            Class<?> program = Class.forName(name, true, loader);
            Method main = mainOf(program);
            main.setAccessible(true);
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = program.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, Arrays.copyOf(new Object[] {arguments}, main.getParameterCount()));
            return 0;
        } catch (InvocationTargetException thrown) {
            // The trace ends in the student's code, as it would without this class.
            Throwable cause = thrown.getCause();
            StackTraceElement[] trace = cause.getStackTrace();
            cause.setStackTrace(Arrays.copyOf(trace, Math.max(trace.length - thrown.getStackTrace().length, 0)));
            return report(cause);
        } catch (ReflectiveOperationException | Error thrown) {
            return report(thrown);
        }
    }

    private static int report(Throwable thrown) {
        if (thrown instanceof Channel.RunOver) return 0;
        System.err.print("Exception in thread \"main\" ");
        thrown.printStackTrace();
        return 1;
    }

    /** The threads of one run, which lasts until all but the daemons have ended. */
    private static final class RunThreads extends ThreadGroup {
        private volatile boolean hasCrashed;

        RunThreads() {
            super("main");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            if (thrown instanceof Channel.RunOver) return;
            hasCrashed = true;
            super.uncaughtException(thread, thrown);
        }

        /** Waits for the other threads. Gives 1 if any has crashed, though Java would give the status 0. */
        int awaitOthers() {
            Thread[] all = new Thread[activeCount() + 1];
            for (Thread other : Arrays.copyOf(all, enumerate(all))) {
                if (other == Thread.currentThread() || other.isDaemon()) continue;
                try {
                    other.join();
                } catch (InterruptedException interrupted) {
                    // The JVM would go on waiting too.
                }
                // That thread may have started others.
                return awaitOthers();
            }
            return hasCrashed ? 1 : 0;
        }
    }

    /** Loads the student's classes anew for one run, so that their static fields start afresh. */
    static final class Loader extends ClassLoader {
        /** The bytes of each class, or null for a class that is not the student's. */
        private static final Map<String, byte[]> FILES = new HashMap<>();
        private final Path folder;
        final List<Class<?>> loaded = new ArrayList<>();

        Loader(Path folder) {
            this.folder = folder;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> known = findLoadedClass(name);
            if (known != null) return known;
            try {
                if (!FILES.containsKey(name)) {
                    Path file = folder.resolve(name.replace('.', '/') + ".class");
                    FILES.put(name, Files.exists(file) ? Files.readAllBytes(file) : null);
                }
            } catch (IOException unreadable) {
                throw new ClassNotFoundException(name, unreadable);
            }
            byte[] bytes = FILES.get(name);
            if (bytes == null) return super.loadClass(name, resolve);
            Class<?> defined = defineClass(name, bytes, 0, bytes.length);
            loaded.add(defined);
            return defined;
        }
    }
}

package replay_hooks;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Reads and writes the student's variables, under the keys that README.md describes. A path starts
 * at a class, or at a method and a slot of its locals. A local of a primitive type cannot be written.
 */
final class Variables {
    /** Text and objects stand as numbers too large to be taken for totals. */
    private static final long OPAQUE = 1L << 40;
    /** A longer sequence is taken for a log or a deck, and not for the players' totals. */
    private static final int MOST_ITEMS = 40;
    /** A holder is anything with variables inside it. A scan opens only this many, since a game is scanned very often. */
    private static final int MOST_HOLDERS = 400;
    private static final String LENGTH = "*len";
    private static final StackWalker WALKER;
    private static final Method LOCALS;
    private static final Method SLOT_VALUE;
    private static final Object UNSAFE;
    private static final Method IS_UNINITIALISED;

    // The JDK shows locals only through classes that it keeps to itself.
    static {
        try {
            Class<?> live = Class.forName("java.lang.LiveStackFrame");
            Set<StackWalker.Option> options = EnumSet.of(StackWalker.Option.RETAIN_CLASS_REFERENCE);
            WALKER = (StackWalker) accessible(live.getMethod("getStackWalker", Set.class)).invoke(null, options);
            LOCALS = accessible(live.getMethod("getLocals"));
            SLOT_VALUE = accessible(Class.forName("java.lang.LiveStackFrame$PrimitiveSlot").getMethod("longValue"));
            Class<?> unsafe = Class.forName("jdk.internal.misc.Unsafe");
            UNSAFE = unsafe.getMethod("getUnsafe").invoke(null);
            IS_UNINITIALISED = unsafe.getMethod("shouldBeInitialized", Class.class);
        } catch (ReflectiveOperationException missing) {
            throw new UnsatisfiedLinkError("this Java does not show a program's variables: " + missing);
        }
    }

    private static Method accessible(Method method) {
        method.setAccessible(true);
        return method;
    }

    final Server.Loader loader;
    private final Map<Class<?>, Map<String, Field>> fields = new HashMap<>();
    /** The holders at the first scan, by pin number. */
    private final List<Object> pinned = new ArrayList<>();
    private final Map<Object, Integer> pinNumbers = new IdentityHashMap<>();
    private final List<Watch> watches = new ArrayList<>();
    /** The student's frames, innermost first and without recursion. */
    private final List<StackWalker.StackFrame> frames = new ArrayList<>();
    private boolean watchesPrimitiveLocals;

    Variables(Server.Loader loader) {
        this.loader = loader;
    }

    /** Fills `frames`. Meeting a method again drops the frames that were found since it was first met. */
    void findCalls() {
        frames.clear();
        WALKER.forEach(frame -> {
            if (frame.getDeclaringClass().getClassLoader() != loader) return;
            int known = 0;
            while (known < frames.size() && !isSameMethod(frames.get(known), frame)) known++;
            if (known == frames.size()) frames.add(frame);
            else frames.subList(known + 1, frames.size()).clear();
        });
    }

    private static boolean isSameMethod(StackWalker.StackFrame one, StackWalker.StackFrame other) {
        return one.getDeclaringClass() == other.getDeclaringClass() && one.getMethodName().equals(other.getMethodName())
                && one.getDescriptor().equals(other.getDescriptor());
    }

    /** A hash of the call that a frame is making. The two large odd numbers only mix its bits. */
    private static long site(StackWalker.StackFrame frame) {
        long site = (long) (frame.getClassName().hashCode() * 31 + frame.getMethodName().hashCode()) << 32;
        site = (site ^ frame.getByteCodeIndex()) * 0x9E3779B97F4A7C15L;
        return (site ^ site >>> 32) * 0xD6E8FEB86659FD93L;
    }

    /** The hash of the innermost call, and the hash of all the calls. */
    String siteAndStack() {
        long stack = 0;
        for (StackWalker.StackFrame frame : frames) stack += site(frame);
        return Long.toUnsignedString(frames.isEmpty() ? 0 : site(frames.get(0))) + " " + Long.toUnsignedString(stack);
    }

    private static Object call(Method method, Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException refused) {
            throw new IllegalStateException(refused);
        }
    }

    private static Class<?> typeOf(Object holder) {
        return holder instanceof Class ? (Class<?>) holder : holder.getClass();
    }

    /** A class's fields, with those that it inherits from the student's own. */
    private Map<String, Field> fieldsOf(Class<?> type) {
        Map<String, Field> found = fields.get(type);
        if (found != null) return found;
        found = new LinkedHashMap<>();
        for (Class<?> each = type; each != null && each.getClassLoader() == loader; each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                field.setAccessible(true);
                found.putIfAbsent(field.getName(), field);
            }
        }
        fields.put(type, found);
        return found;
    }

    /** A map's key as one part of a path. A key that has no text of its own goes by its place. */
    private static String label(Object key, int place) {
        boolean hasText = key instanceof String || key instanceof Number || key instanceof Enum;
        if (!hasText) return "~" + place;
        StringBuilder label = new StringBuilder("'");
        for (byte each : key.toString().getBytes(StandardCharsets.UTF_8)) {
            label.append(Character.forDigit(each >> 4 & 0xF, 16)).append(Character.forDigit(each & 0xF, 16));
        }
        return label.toString();
    }

    /** What is inside a holder, by label. */
    private Map<String, Object> members(Object holder) {
        Map<String, Object> members = new LinkedHashMap<>();
        if (holder instanceof StackWalker.StackFrame) {
            for (Object local : (Object[]) call(LOCALS, holder)) members.put(String.valueOf(members.size()), local);
        } else if (holder instanceof Collection) {
            for (Object item : (Collection<?>) holder) members.put(String.valueOf(members.size()), item);
            if (members.size() > MOST_ITEMS) members.clear();
            members.put(LENGTH, ((Collection<?>) holder).size());
        } else if (holder instanceof Map) {
            ((Map<?, ?>) holder).forEach((key, value) -> members.put(label(key, members.size()), value));
        } else if (holder.getClass().isArray()) {
            int length = Array.getLength(holder);
            if (length <= MOST_ITEMS) {
                for (int place = 0; place < length; place++) members.put(String.valueOf(place), Array.get(holder, place));
            }
        } else {
            Class<?> type = typeOf(holder);
            fieldsOf(type).forEach((name, field) -> {
                // A class holds the static fields, and an object holds the others.
                if (Modifier.isStatic(field.getModifiers()) == (type == holder)) members.put(name, member(holder, name));
            });
        }
        return members;
    }

    private Object member(Object holder, String label) {
        if (holder instanceof StackWalker.StackFrame) {
            return ((Object[]) call(LOCALS, holder))[Integer.parseInt(label)];
        }
        if (holder.getClass().isArray()) return Array.get(holder, Integer.parseInt(label));
        if (holder instanceof List && !label.equals(LENGTH)) return ((List<?>) holder).get(Integer.parseInt(label));
        if (holder instanceof Collection || holder instanceof Map) return members(holder).get(label);
        try {
            return fieldsOf(typeOf(holder)).get(label).get(holder);
        } catch (IllegalAccessException refused) {
            return null;
        }
    }

    /** The number by which the grader knows a value, or null if it has none. */
    private Long asNumber(Object value) {
        if (value instanceof Number) return ((Number) value).longValue();
        if (value instanceof Boolean) return (Boolean) value ? 1L : 0L;
        if (value instanceof Character) return (long) (Character) value;
        if (value instanceof String) return OPAQUE + (value.hashCode() & 0xFFFFFFFFL);
        if (SLOT_VALUE.getDeclaringClass().isInstance(value)) return (long) ((Long) call(SLOT_VALUE, value)).intValue();
        Integer number = pinNumbers.get(value);
        return number == null ? null : 2 * OPAQUE + number;
    }

    /** The classes and the frames at which paths start. */
    private Map<String, Object> roots() {
        Map<String, Object> roots = new LinkedHashMap<>();
        for (Class<?> type : new ArrayList<>(loader.loaded)) {
            // Reading a field would start the class's initialiser before its time.
            if (!(Boolean) call(IS_UNINITIALISED, UNSAFE, type)) roots.put("." + type.getName(), type);
        }
        for (int frame = frames.size() - 1; frame >= 0; frame--) roots.put(frames.get(frame).getMethodName(), frames.get(frame));
        return roots;
    }

    /** Every variable in reach, the outermost first. */
    String scan() {
        Scan scan = new Scan();
        roots().forEach(scan::addRoot);
        // This marks that there has been a scan, even if it pinned nothing.
        pinned.add(this);
        return scan.entries.toString();
    }

    /** Lists variables breadth first, as `PATH=NUMBER` or `PATH,PIN=NUMBER`. */
    private final class Scan {
        final StringBuilder entries = new StringBuilder();
        private final boolean isFirst = pinned.isEmpty();
        /** The path by which each holder was first reached. */
        private final Map<Object, String> paths = new IdentityHashMap<>();
        private final ArrayDeque<Object> waiting = new ArrayDeque<>();

        void addRoot(String name, Object root) {
            paths.put(root, name);
            waiting.add(root);
            while (!waiting.isEmpty()) addMembers(waiting.remove());
        }

        private void addMembers(Object holder) {
            String path = paths.get(holder);
            Integer pin = pinNumbers.get(holder);
            members(holder).forEach((label, value) -> {
                if (value == null) return;
                if (holdsVariables(value)) addHolder(path + "/" + label, value);
                Long number = asNumber(value);
                if (number == null) return;
                entries.append(' ').append(path).append('/').append(label);
                if (pin != null) entries.append(",@").append(pin).append('/').append(label);
                entries.append('=').append(number);
            });
        }

        private void addHolder(String path, Object holder) {
            if (paths.size() >= MOST_HOLDERS || paths.containsKey(holder)) return;
            paths.put(holder, path);
            waiting.add(holder);
            if (isFirst) {
                pinNumbers.put(holder, pinned.size());
                pinned.add(holder);
            }
        }
    }

    private boolean holdsVariables(Object value) {
        Class<?> type = value.getClass();
        return value instanceof Collection || value instanceof Map || type.isArray()
                || type.getClassLoader() == loader && !type.isSynthetic();
    }

    void watch(String keys) {
        if (pinned.isEmpty()) scan();
        watches.clear();
        for (String key : keys.split(" ")) {
            if (!key.isEmpty()) watches.add(new Watch(key.split("/")));
        }
        // The grader lists the players' totals first, so the first key says where they are.
        watchesPrimitiveLocals = !watches.isEmpty() && watches.get(0).isLocal() && watches.get(0).isDirect();
    }

    /** The watched values, as a marker carries them. Locals are taken from the frames that were last found. */
    String watched() {
        StringBuilder values = new StringBuilder();
        for (Watch watch : watches) values.append(' ').append(watch.read());
        return values.toString();
    }

    /** The last turn's totals are gone when their method returns, so they are read whenever it prints. */
    void readLocalsWhileThere() {
        if (!watchesPrimitiveLocals) return;
        findCalls();
        watched();
    }

    /** The watched values, wherever the program is. Walking the stack is slow, and only locals need it. */
    String watchedAtAnyLine() {
        return watches.stream().anyMatch(Watch::isLocal) ? watchedFromHere() : watched();
    }

    /** The watched values, with the locals taken from the calls that are under way now. */
    String watchedFromHere() {
        findCalls();
        return watched();
    }

    /** Writes the first of the watched variables. The grader finds out for itself which could not be written. */
    void put(String values) {
        String[] each = values.split(" ");
        for (int place = 0; place < each.length; place++) {
            try {
                watches.get(place).write(Integer.parseInt(each[place]));
            } catch (RuntimeException | IllegalAccessException unwritable) {
                continue;
            }
        }
    }

    /** One variable that the grader watches, by its path or its pin. */
    private final class Watch {
        /** The root, and then a label for each member on the way. */
        final String[] parts;
        /** The root's member when it was last seen. It is kept, since a frame's locals go when its method returns. */
        private Object first;

        Watch(String[] parts) {
            this.parts = parts;
        }

        boolean isLocal() {
            return parts[0].charAt(0) != '@' && parts[0].charAt(0) != '.';
        }

        /** Whether the variable is a member of the root itself. */
        boolean isDirect() {
            return parts.length == 2;
        }

        private Object root() {
            if (parts[0].charAt(0) == '@') return pinned.get(Integer.parseInt(parts[0].substring(1)));
            for (StackWalker.StackFrame frame : frames) {
                if (frame.getMethodName().equals(parts[0])) return frame;
            }
            for (Class<?> type : loader.loaded) {
                if (parts[0].endsWith(type.getName()) && parts[0].length() == type.getName().length() + 1) return type;
            }
            return null;
        }

        /** What the first `end` parts of the key lead to. */
        private Object follow(int end) {
            Object value = first;
            for (int part = 2; part < end; part++) value = member(value, parts[part]);
            return value;
        }

        String read() {
            try {
                Object root = root();
                Object now = root == null ? null : member(root, parts[1]);
                // A slot that is no longer needed may read as empty.
                boolean isCurrent = now != null && (isDirect() || holdsVariables(now));
                if (isCurrent) first = now;
                Long number = asNumber(follow(parts.length));
                if (number == null) return "-";
                return isCurrent ? number.toString() : number + "?";
            } catch (RuntimeException missing) {
                return "-";
            }
        }

        @SuppressWarnings("unchecked")
        void write(int value) throws IllegalAccessException {
            Object holder = isDirect() ? root() : follow(parts.length - 1);
            String label = parts[parts.length - 1];
            Object old = member(holder, label);
            if (old instanceof AtomicInteger) {
                ((AtomicInteger) old).set(value);
            } else if (holder.getClass().isArray()) {
                Array.set(holder, Integer.parseInt(label), value);
            } else if (holder instanceof List) {
                ((List<Object>) holder).set(Integer.parseInt(label), value);
            } else if (holder instanceof Map) {
                int place = 0;
                for (Map.Entry<Object, Object> entry : ((Map<Object, Object>) holder).entrySet()) {
                    if (label(entry.getKey(), place++).equals(label)) entry.setValue(value);
                }
            } else {
                fieldsOf(typeOf(holder)).get(label).set(holder, value);
            }
        }
    }
}

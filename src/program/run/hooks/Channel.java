package replay_hooks;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** The lock step with the grader. It has no lambdas, as they would slow every start. */
final class Channel {
    static final long SPAN = 1L << 31;
    private static final InputStream ANSWERS = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
    private static final PrintStream OUTPUT = new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), true, StandardCharsets.UTF_8);

    /** One stream serves stdout and stderr, to keep their order. */
    static void connect() {
        System.setIn(new Keyboard());
        System.setOut(OUTPUT);
        System.setErr(OUTPUT);
    }

    private static synchronized byte[] ask(String marker) {
        System.out.flush();
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            byte[] text = ("\0\1replay " + marker + "\n").getBytes(StandardCharsets.ISO_8859_1);
            OUTPUT.write(text, 0, text.length);
            for (int next = 0; next != '\n'; line.write(next)) {
                next = ANSWERS.read();
                if (next < 0) throw new IOException("the grader has gone");
            }
        } catch (IOException gone) {
            Runtime.getRuntime().halt(0);
        }
        return line.toByteArray();
    }

    private static long draw(String kind, long count) {
        Sites sites = new Sites();
        StackWalker.getInstance().forEach(sites);
        String place = Long.toUnsignedString(sites.innermost) + " " + Long.toUnsignedString(sites.stack);
        return Long.parseLong(new String(ask(kind + " " + count + " " + place), StandardCharsets.ISO_8859_1).trim());
    }

    static int raw() {
        return (int) (draw("raw", 0) % SPAN);
    }

    static double unit() {
        return draw("unit", 0) % SPAN / (double) SPAN;
    }

    static int below(long count) {
        if (count <= 0) throw new IllegalArgumentException("bound must be positive");
        return count < SPAN ? (int) (draw("below", count) % count) : raw();
    }

    private static final class Sites implements Consumer<StackWalker.StackFrame> {
        private final Set<Long> seen = new HashSet<>();
        long innermost;
        long stack;

        @Override
        public void accept(StackWalker.StackFrame frame) {
            String owner = frame.getClassName();
            if (owner.startsWith("replay_hooks.") || owner.startsWith("java.") || owner.startsWith("jdk.")) return;
            long site = (long) owner.hashCode() << 32 ^ (long) frame.getLineNumber() << 16 ^ frame.getByteCodeIndex();
            site *= 0x9E3779B97F4A7C15L;
            site = (site ^ site >>> 32) * 0xD6E8FEB86659FD93L;
            if (seen.isEmpty()) innermost = site;
            if (seen.add(site)) stack += site;
        }
    }

    /** Asks the grader for one line whenever the last is used up. */
    private static final class Keyboard extends InputStream {
        private byte[] line = {};
        private int taken;

        @Override
        public int available() {
            return line.length - taken;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            read(one, 0, 1);
            return one[0] & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int start, int room) {
            if (room > 0 && available() == 0) {
                line = ask("input");
                taken = 0;
            }
            int count = Math.min(room, available());
            System.arraycopy(line, taken, buffer, start, count);
            taken += count;
            return count;
        }
    }
}

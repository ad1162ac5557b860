package replay_hooks;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;

/** Takes the grader's commands and sends it markers, as README.md describes. Each run has a channel of its own. */
final class Channel {
    /** A double from 0 to 1 is drawn as a whole number below this, which is all that a double holds. */
    private static final long UNIT_SPAN = 1L << 53;
    private static final long TYPING_NANOSECONDS = 2_000_000_000L;
    private static final long USUAL_START = 1_700_000_000_000_000_000L;
    /** Output beyond this many bytes is sent at once, so that the grader sees a flood. */
    private static final int MOST_HELD_BACK = 1 << 15;
    private static final InputStream COMMANDS = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
    private static final OutputStream MARKERS = new FileOutputStream(FileDescriptor.out);
    static volatile Channel current;

    /** Unwinds a run that is over. Few programs catch an Error. */
    static final class RunOver extends Error {
        private static final long serialVersionUID = 1;

        RunOver() {
            super(null, null, false, false);
        }
    }

    /** Whether this run's numbers come from the program's own generator, and the grader only hears of them. */
    final boolean hasOwnDice;
    /** When the run starts, in nanoseconds since 1970. */
    final long start;
    final Steps steps;
    /** Nanoseconds on the grader's clock. */
    final AtomicLong elapsed = new AtomicLong();
    /** How often the clock has been read since the last sleep. */
    final AtomicLong readings = new AtomicLong();
    private final ByteArrayOutputStream unsent = new ByteArrayOutputStream();
    private final ArrayDeque<String> drawnAhead = new ArrayDeque<>();
    private final Variables variables;
    private boolean isOver;

    /** Becomes the current channel, and takes over the standard streams. The last two are the numbers of the `r` command. */
    Channel(Variables variables, int tracing, long ownDiceFrom) {
        this.variables = variables;
        steps = new Steps(variables, tracing);
        hasOwnDice = ownDiceFrom != 0;
        start = hasOwnDice ? ownDiceFrom : USUAL_START;
        // One stream serves stdout and stderr, to keep their order.
        PrintStream output = new PrintStream(new Screen(), false, StandardCharsets.UTF_8);
        System.setIn(new Keyboard());
        System.setOut(output);
        System.setErr(output);
        current = this;
    }

    /** The grader's next line, without its newline. */
    static String nextCommand() {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int next = COMMANDS.read(); next != '\n'; next = COMMANDS.read()) {
                if (next < 0) throw new IOException("the grader has gone");
                line.write(next);
            }
        } catch (IOException gone) {
            Runtime.getRuntime().halt(0);
        }
        return line.toString(StandardCharsets.UTF_8);
    }

    private void send() {
        try {
            unsent.writeTo(MARKERS);
            unsent.reset();
        } catch (IOException gone) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Sends all that the program has printed, and then the marker. */
    synchronized void tell(String marker) {
        String taken = steps.take();
        if (!taken.isEmpty()) tell("steps" + taken);
        unsent.writeBytes(("\0\1replay " + marker + "\n").getBytes(StandardCharsets.UTF_8));
        send();
    }

    /** Ends the run, unless that has happened. */
    synchronized void end(int status) {
        if (isOver) return;
        tell("last" + variables.watchedFromHere());
        tell("ended " + ((status & 0xFF) << 8));
        isOver = true;
        notifyAll();
    }

    synchronized void awaitEnd() throws InterruptedException {
        while (!isOver) wait();
    }

    /** Serves the grader's commands until one answers the question. */
    private synchronized String ask(String kind, long most, long ownNumber) {
        variables.findCalls();
        String question = kind + " " + Long.toUnsignedString(most) + " " + variables.siteAndStack() + " " + Long.toUnsignedString(ownNumber);
        tell(question + variables.watched());
        while (true) {
            String line = nextCommand();
            String rest = line.substring(Math.min(2, line.length()));
            switch (line.charAt(0)) {
                case 'a':
                    steps.acceptValues();
                    return rest;
                case 's':
                    tell("variables" + variables.scan());
                    break;
                case 'w':
                    variables.watch(rest);
                    tell(question + variables.watched());
                    break;
                case 'p':
                    variables.put(rest);
                    break;
                default: // The command is `q`.
                    end(0);
                    throw new RunOver();
            }
        }
    }

    /** The channel of the calling thread's run. A thread that outlives its run stops here for good. */
    static Channel ofThisThread() {
        Channel channel = current;
        while (channel.isOver || Thread.currentThread().getContextClassLoader() != channel.variables.loader) {
            java.util.concurrent.locks.LockSupport.park();
        }
        return channel;
    }

    /** A number from 0 to `most`, both without a sign. `own` takes it from the program's own generator. */
    static long draw(long most, LongSupplier own) {
        Channel channel = ofThisThread();
        if (channel.hasOwnDice) {
            long number = own.getAsLong();
            channel.ask("draw", most, number);
            return number;
        }
        if (channel.drawnAhead.isEmpty()) {
            for (String value : channel.ask("draw", most, 0).split(" ")) channel.drawnAhead.add(value);
        }
        long value = Long.parseUnsignedLong(channel.drawnAhead.remove());
        // Without a sign, -1 is the largest number, so every value is in range.
        return most == -1 ? value : Long.remainderUnsigned(value, most + 1);
    }

    /** A number from 0 up to 1. */
    static double unit(DoubleSupplier own) {
        return draw(UNIT_SPAN - 1, () -> (long) (own.getAsDouble() * UNIT_SPAN)) / (double) UNIT_SPAN;
    }

    /** A number from 0 to `count` - 1. */
    static long below(long count, LongSupplier own) {
        if (count <= 0) throw new IllegalArgumentException("bound must be positive");
        return draw(count - 1, own);
    }

    /** Holds output back until the next marker, since each write would wake the grader. */
    private final class Screen extends OutputStream {
        @Override
        public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] text, int start, int count) {
            if (isOver) return;
            variables.readLocalsWhileThere();
            unsent.write(text, start, count);
            if (unsent.size() > MOST_HELD_BACK) send();
        }
    }

    /** Asks the grader for one line whenever the last is used up. */
    private static final class Keyboard extends InputStream {
        private byte[] line = {};
        private int taken;
        private boolean isClosed;

        @Override
        public void close() {
            isClosed = true;
        }

        @Override
        public int available() {
            return line.length - taken;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            read(one, 0, 1);
            return one[0] & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int start, int room) throws IOException {
            if (isClosed) throw new IOException("Stream closed");
            if (room > 0 && available() == 0) {
                ofThisThread().drawnAhead.clear();
                line = (ofThisThread().ask("input", 0, 0) + "\n").getBytes(StandardCharsets.UTF_8);
                taken = 0;
                Time.pass(TYPING_NANOSECONDS);
            }
            int count = Math.min(room, available());
            System.arraycopy(line, taken, buffer, start, count);
            taken += count;
            return count;
        }
    }
}

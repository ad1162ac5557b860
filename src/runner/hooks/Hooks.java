package replay_hooks;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Stands in for the methods that redirects.rs points here. */
public final class Hooks {
    public static void exit(int status) {
        Channel.ofThisThread().end(status);
        throw new Channel.RunOver();
    }

    public static void exit(Runtime runtime, int status) { exit(status); }

    /** The start of each of the student's lines calls this, with a step packed as README.md describes. */
    public static void line(long step) { Channel.current.steps.add(step); }

    public static double random() { return Channel.unit(Math::random); }
    public static Console console() { return new Console(); }

    // These stand in for the methods of RandomGenerator and RandomGeneratorFactory.
    public static Dice getDefault() { return new Dice(); }
    public static Dice of(String algorithm) { return new Dice(); }
    public static Dice create(Object factory) { return new Dice(); }
    public static Dice create(Object factory, long seed) { return new Dice(seed); }
    public static Dice create(Object factory, byte[] seed) { return new Dice(); }

    /** Students start other programs to clear the screen. */
    public static Process start(ProcessBuilder builder) throws IOException { return new FinishedProcess(); }
    public static Process exec(Runtime runtime, String command) { return new FinishedProcess(); }
    public static Process exec(Runtime runtime, String[] command) { return new FinishedProcess(); }

    public static void shuffle(List<?> items) { shuffle(items, null); }

    /** Sorts, then rotates, so that the result depends on the draw and not on earlier shuffles. */
    public static void shuffle(List<?> items, Object generator) {
        if (items.isEmpty()) return;
        // With the program's own dice, only a copy is sorted, and the items get a real shuffle.
        List<?> ordered = Channel.ofThisThread().hasOwnDice ? new ArrayList<>(items) : items;
        ordered.sort(new Comparator<Object>() {
            @Override
            public int compare(Object a, Object b) {
                if (a instanceof Integer && b instanceof Integer) return Integer.compare((Integer) a, (Integer) b);
                return String.valueOf(a).compareTo(String.valueOf(b));
            }
        });
        long first = Channel.below(items.size(), () -> {
            Collections.shuffle(items, generator instanceof Dice ? ((Dice) generator).real : new Random());
            return ordered.indexOf(items.get(0));
        });
        Collections.rotate(ordered, (int) -first);
    }

    private static final class FinishedProcess extends Process {
        public OutputStream getOutputStream() { return OutputStream.nullOutputStream(); }
        public InputStream getInputStream() { return InputStream.nullInputStream(); }
        public InputStream getErrorStream() { return InputStream.nullInputStream(); }
        public int waitFor() { return 0; }
        public int exitValue() { return 0; }
        public void destroy() {}
    }
}

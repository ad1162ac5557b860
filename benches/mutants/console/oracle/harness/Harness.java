import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.StringTokenizer;
import javax.tools.ToolProvider;

/** For each line of input, compiles and plays the mutant and prints a line of endings, empty if it does not compile. */
public class Harness {
    static final int MAX_HANGS = 2;
    static final int MAX_TICKS = 100_000;
    static final Path CLASSES = Path.of("mutant");
    static StringTokenizer dice;
    static int ticks;

    /** Carries the game's ending. */
    static class Stop extends Error {
        Stop(String ending) {
            super(ending);
        }
    }

    public static class Dice extends Random {
        @Override
        public int nextInt(int sides) {
            if (!dice.hasMoreTokens()) throw new Stop("cut");
            return Integer.parseInt(dice.nextToken()) % sides;
        }
    }

    /** Every loop of a mutant calls this, because a thread cannot be stopped from outside. */
    public static void tick() {
        if (++ticks > MAX_TICKS) throw new Stop("hang");
    }

    static String play(String main, int game) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        dice = new StringTokenizer(Files.readString(Path.of(game + ".dice")));
        ticks = 0;
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(Path.of(game + ".in"))));
        System.setOut(new PrintStream(output));
        try (URLClassLoader fresh = new URLClassLoader(new URL[] {CLASSES.toUri().toURL()})) {
            fresh.loadClass(main).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            return "exit 0";
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            return thrown.getCause() instanceof Stop ? thrown.getCause().getMessage() : "crash";
        } finally {
            Files.write(Path.of(game + ".out"), output.toByteArray());
        }
    }

    public static void main(String[] args) throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        OutputStream unread = OutputStream.nullOutputStream();
        Files.createDirectories(CLASSES);
        String[] build = {"-proc:none", "-XDstringConcat=inline", "-cp", ".", "-d", CLASSES.toString(), args[0] + ".java"};
        while (requests.read() >= 0) {
            boolean built = ToolProvider.getSystemJavaCompiler().run(null, unread, unread, build) == 0;
            for (int game = 0, hangs = 0; built && game < Integer.parseInt(args[1]) && hangs < MAX_HANGS; game++) {
                String ending = play(args[0], game);
                if (ending.equals("hang")) hangs++;
                replies.print(ending + ",");
            }
            replies.println();
        }
    }
}

package replay_hooks;

import java.io.BufferedReader;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Stands in for java.io.Console, which exists only at a terminal. */
public final class Console implements Flushable {
    private final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    private final PrintWriter writer = new PrintWriter(new Writer() {
        @Override
        public void write(char[] text, int start, int count) {
            System.out.print(new String(text, start, count));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    });

    public Reader reader() { return reader; }
    public PrintWriter writer() { return writer; }
    public void flush() {}
    public Console format(String format, Object... values) { return printf(format, values); }
    public String readLine(String format, Object... values) { return printf(format, values).readLine(); }
    public char[] readPassword() { return readLine().toCharArray(); }
    public char[] readPassword(String format, Object... values) { return readLine(format, values).toCharArray(); }
    public Console printf(String format, Object... values) { return printf(Locale.getDefault(), format, values); }
    public Console format(Locale locale, String format, Object... values) { return printf(locale, format, values); }
    public String readLine(Locale locale, String format, Object... values) { return printf(locale, format, values).readLine(); }
    public char[] readPassword(Locale locale, String format, Object... values) { return readLine(locale, format, values).toCharArray(); }
    public Charset charset() { return StandardCharsets.UTF_8; }
    public boolean isTerminal() { return true; }

    public Console printf(Locale locale, String format, Object... values) {
        System.out.printf(locale, format, values);
        return this;
    }

    public String readLine() {
        try {
            return reader.readLine();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}

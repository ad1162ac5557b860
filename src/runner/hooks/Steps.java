package replay_hooks;

/** Records the student's lines as they run, for the `steps` marker that session.rs describes. */
final class Steps {
    private static final int MOST_STEPS = 20_000;
    private static final int WITH_WRITES = 2;

    private final Variables variables;
    private final int tracing;
    private final StringBuilder steps = new StringBuilder();
    private int count;
    private String[] values = {};

    Steps(Variables variables, int tracing) {
        this.variables = variables;
        this.tracing = tracing;
    }

    void add(long step) {
        if (tracing != 0 && count < MOST_STEPS) record(step);
    }

    private synchronized void record(long step) {
        if (tracing == WITH_WRITES) noteWrites();
        steps.append(' ').append(step);
        count++;
    }

    private void noteWrites() {
        String[] before = values;
        forgetValues();
        for (int key = 0; key < Math.min(before.length, values.length); key++) {
            if (!before[key].equals(values[key])) steps.append(" =").append(key);
        }
    }

    /** What the grader writes is no step of the program's. */
    void forgetValues() {
        if (tracing == WITH_WRITES) values = variables.current().replace("?", "").trim().split(" ");
    }

    /** The steps since the last call. */
    synchronized String taken() {
        String taken = steps.toString();
        steps.setLength(0);
        count = 0;
        return taken;
    }
}

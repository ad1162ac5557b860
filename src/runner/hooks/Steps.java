package replay_hooks;

/** Records the student's lines as they run, for the `steps` marker that README.md describes. */
final class Steps {
    /** A turn takes far fewer lines than this, so recording stops here in a loop that never asks or rolls. */
    private static final int MOST_STEPS = 20_000;
    private static final int NO_TRACING = 0;
    private static final int WITH_WRITES = 2;

    private final Variables variables;
    private final int tracing;
    private final StringBuilder steps = new StringBuilder();
    private int count;
    /** The watched values, as they were at the last look. */
    private String[] values = {};

    Steps(Variables variables, int tracing) {
        this.variables = variables;
        this.tracing = tracing;
    }

    void add(long step) {
        if (tracing != NO_TRACING && count < MOST_STEPS) record(step);
    }

    private synchronized void record(long step) {
        if (tracing == WITH_WRITES) noteWrites();
        steps.append(' ').append(step);
        count++;
    }

    private void noteWrites() {
        String[] before = values;
        acceptValues();
        for (int index = 0; index < Math.min(before.length, values.length); index++) {
            if (!before[index].equals(values[index])) steps.append(" =").append(index);
        }
    }

    /** Takes the watched values as they are now, since what the grader writes is no step of the program's. */
    void acceptValues() {
        if (tracing == WITH_WRITES) values = variables.watchedAtAnyLine().replace("?", "").trim().split(" ");
    }

    /** The steps since the last call. */
    synchronized String take() {
        String taken = steps.toString();
        steps.setLength(0);
        count = 0;
        return taken;
    }
}

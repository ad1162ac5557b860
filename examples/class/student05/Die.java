// Model-written sample.
import java.util.Random;

public class Die {
    static final String[] RESULTS = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
    private static final int[] SIDES = {0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 4};
    private final Random random = new Random();

    String roll() {
        return RESULTS[SIDES[random.nextInt(12)]];
    }
}

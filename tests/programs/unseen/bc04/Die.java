import java.util.Random;

/** The special twelve sided die. */
public class Die {
    private static final String[] SIDES = {
        "Yellow Sign", "Yellow Sign", "Yellow Sign", "Yellow Sign", "Yellow Sign",
        "Tentacle", "Tentacle", "Tentacle", "Tentacle",
        "Elder Sign", "Cthulhu", "Eye"
    };
    private final Random generator = new Random();

    public String roll() {
        return SIDES[generator.nextInt(SIDES.length)];
    }
}

import java.util.Random;

public class Die {
    private final Random random = new Random();

    public Face roll() {
        return switch (random.nextInt(12)) {
            case 0 -> Face.EYE;
            case 1 -> Face.CTHULHU;
            case 2 -> Face.ELDER_SIGN;
            case 3, 4, 5, 6 -> Face.TENTACLE;
            default -> Face.YELLOW_SIGN;
        };
    }
}

import java.util.Arrays;

/** Three dice that can be ranked against another three. */
public class Hand implements Comparable<Hand> {
    private final int[] faces;

    public Hand(int[] dice) {
        faces = dice.clone();
        Arrays.sort(faces);
    }

    /** The chips that this hand makes everyone pay. Also its class, 1 to 4. */
    public int stake() {
        if (Arrays.equals(faces, new int[] {4, 5, 6})) {
            return 4;
        }
        if (faces[0] == faces[2]) {
            return 3;
        }
        if (Arrays.equals(faces, new int[] {1, 2, 3})) {
            return 2;
        }
        return 1;
    }

    public int points() {
        int sum = 0;
        for (int f : faces) {
            sum += switch (f) {
                case 1 -> 100;
                case 6 -> 60;
                default -> f;
            };
        }
        return sum;
    }

    /** Hands of the same class, triples included, are compared by points. */
    @Override
    public int compareTo(Hand other) {
        if (stake() != other.stake()) {
            return stake() - other.stake();
        }
        return points() - other.points();
    }

    @Override
    public String toString() {
        return switch (stake()) {
            case 4 -> "a Zanzibar";
            case 3 -> "three of a kind";
            case 2 -> "a little run";
            default -> points() + " points";
        };
    }
}

import java.util.Arrays;

public class Hand implements Comparable<Hand> {
    private final int[] dice;
    int type;
    int points;

    public Hand(int[] rolled) {
        dice = rolled.clone();
        int[] s = rolled.clone();
        Arrays.sort(s);
        for (int d : s) points += d == 1 ? 100 : d == 6 ? 60 : d;
        if (Arrays.equals(s, new int[] {4, 5, 6})) type = 4;
        else if (s[0] == s[2]) type = 3;
        else if (Arrays.equals(s, new int[] {1, 2, 3})) type = 2;
        else type = 1;
    }

    public int compareTo(Hand other) {
        if (type != other.type) return type - other.type;
        return points - other.points;
    }

    public String toString() {
        String[] names = {"", points + " points", "One Two Three", "Three of a Kind", "ZANZIBAR"};
        return Arrays.toString(dice) + " = " + names[type];
    }
}

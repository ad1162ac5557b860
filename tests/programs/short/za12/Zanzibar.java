import java.util.Random;
import java.util.Scanner;

public class Zanzibar {
    static Scanner input = new Scanner(System.in);
    static Random rng = new Random();
    static String[] names;
    static int[] chips;
    static int rollsUsed, leader;

    static int[] Roll_Three_Dice() {
        return new int[] {rng.nextInt(6) + 1, rng.nextInt(6) + 1, rng.nextInt(6) + 1};
    }

    static boolean yes(String question) {
        System.out.print(question + " (Y/N) ");
        return input.nextLine().trim().toUpperCase().startsWith("Y");
    }

    static Hand Get_High_Score(int p, int max) {
        Hand hand;
        rollsUsed = 0;
        do {
            hand = new Hand(Roll_Three_Dice());
            rollsUsed++;
            System.out.println(names[p] + " rolled " + hand);
        } while (rollsUsed < max && yes("Try for a better hand?"));
        return hand;
    }

    static void Transfer_Chips(int loser, int amount) {
        for (int i = 0; i < chips.length; i++) {
            if (i != loser) {
                chips[i] = Math.max(0, chips[i] - amount);
                chips[loser] += amount;
            }
        }
        System.out.println(names[loser] + " must take " + amount + " from each opponent.");
    }

    static boolean Determine_Round_Winner(Hand[] hands) {
        int high = leader, low = leader, ties = 0;
        for (int k = 0; k < hands.length; k++) {
            int i = (leader + k) % hands.length;
            if (hands[i].compareTo(hands[high]) > 0) high = i;
            if (hands[i].compareTo(hands[low]) < 0) low = i;
        }
        for (Hand h : hands) if (h.compareTo(hands[low]) == 0) ties++;
        if (ties > 1) System.out.println("The lowest hand is tied, so nobody pays.");
        else Transfer_Chips(low, hands[high].type);
        leader = high;
        for (int c : chips) if (c == 0) return true;
        return false;
    }

    static void showChips() {
        System.out.println("\nCHIP COUNT");
        for (int i = 0; i < chips.length; i++) System.out.println(names[i] + " ........ " + chips[i]);
    }

    public static void main(String[] args) {
        do {
            int n = 0;
            while (n < 2) {
                System.out.print("Please enter the number of players: ");
                String line = input.nextLine().trim();
                if (line.matches("\\d{1,2}")) n = Integer.parseInt(line);
            }
            names = new String[n];
            chips = new int[n];
            for (int i = 0; i < n; i++) {
                System.out.print("Please enter a name for player " + (i + 1) + ": ");
                names[i] = input.nextLine();
                chips[i] = 20;
            }
            leader = 0;
            Hand[] hands = new Hand[n];
            do {
                showChips();
                hands[leader] = Get_High_Score(leader, 3);
                int max = rollsUsed;
                for (int k = 1; k < n; k++) hands[(leader + k) % n] = Get_High_Score((leader + k) % n, max);
            } while (!Determine_Round_Winner(hands));
            showChips();
            for (int i = 0; i < n; i++) if (chips[i] == 0) System.out.println(names[i] + " is the winner of the game!");
        } while (yes("Start a new game?"));
    }
}

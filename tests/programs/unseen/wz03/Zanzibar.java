import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

/**
 * Programming Assignment 5
 * Plays the dice game Zanzibar with 2 to 6 people.
 */
public class Zanzibar {

    static Scanner keyboard = new Scanner(System.in);
    static Random rng = new Random();
    static int rollsUsed = 0;

    public static void main(String[] args) {
        printRules();

        int count = 0;
        while (count < 2 || count > 6) {
            System.out.print("How many are playing (2-6)? ");
            try {
                count = Integer.parseInt(keyboard.nextLine().trim());
            } catch (NumberFormatException e) {
                System.out.println("That is not a number.");
            }
        }

        int[] chips = new int[count];
        Arrays.fill(chips, 20);
        int winner = -1;
        int round = 0;

        while (winner == -1) {
            round++;
            System.out.println("\n##### Round " + round + " #####");
            int[] scores = new int[count];
            int maxRolls = 3;
            for (int p = 0; p < count; p++) {
                scores[p] = Get_High_Score(p, maxRolls);
                if (p == 0) {
                    System.out.println("Player 1 used " + rollsUsed + " roll(s).");
                }
            }
            winner = Determine_Round_Winner(scores, chips);
        }
        System.out.println("\nGAME OVER. Player " + (winner + 1) + " is the winner!");
    }

    public static void printRules() {
        System.out.println("Welcome to Zanzibar!");
        System.out.println("You each get a pile of 20 chips, and you want to lose them.");
        System.out.println("Hands from best to worst:");
        System.out.println("   4-5-6            loser takes 4 from each player");
        System.out.println("   triples          loser takes 3 from each player");
        System.out.println("   1-2-3            loser takes 2 from each player");
        System.out.println("   anything else    loser takes 1 from each player");
        System.out.println("Ones are worth 100 and sixes are worth 60.\n");
    }

    public static int[] Roll_Three_Dice() {
        int[] dice = new int[3];
        for (int i = 0; i < 3; i++) {
            dice[i] = rng.nextInt(6) + 1;
        }
        return dice;
    }

    public static int evaluate(int[] dice) {
        int[] d = dice.clone();
        Arrays.sort(d);
        if (d[0] == 4 && d[1] == 5 && d[2] == 6) {
            return 900;
        } else if (d[0] == d[2]) {
            return 800 - d[0];
        } else if (d[0] == 1 && d[1] == 2 && d[2] == 3) {
            return 700;
        }
        int[] worth = {0, 100, 2, 3, 4, 5, 60};
        return worth[d[0]] + worth[d[1]] + worth[d[2]];
    }

    public static String label(int score) {
        if (score == 900) return "Zanzibar!";
        if (score > 700) return "Three of a kind!";
        if (score == 700) return "One-two-three!";
        return score + " pts";
    }

    public static int Get_High_Score(int p, int maxRolls) {
        System.out.println("Player " + (p + 1) + ", you're up.");
        int best = 0;
        rollsUsed = 0;
        boolean going = true;
        while (going && rollsUsed < maxRolls) {
            int[] dice = Roll_Three_Dice();
            rollsUsed++;
            int s = evaluate(dice);
            best = Math.max(best, s);
            System.out.println("  Roll " + rollsUsed + ": " + Arrays.toString(dice) + " " + label(s));
            if (rollsUsed < maxRolls) {
                going = askYesNo("  Try for a better one? (yes/no) ");
            }
        }
        System.out.println("  Player " + (p + 1) + " finishes with " + label(best));
        return best;
    }

    public static boolean askYesNo(String question) {
        while (true) {
            System.out.print(question);
            String a = keyboard.nextLine().trim().toLowerCase();
            if (a.equals("yes") || a.equals("y")) return true;
            if (a.equals("no") || a.equals("n")) return false;
            System.out.println("  Please type yes or no.");
        }
    }

    public static int Determine_Round_Winner(int[] scores, int[] chips) {
        int hi = 0;
        int lo = 0;
        for (int i = 1; i < scores.length; i++) {
            if (scores[i] > scores[hi]) hi = i;
            if (scores[i] <= scores[lo]) lo = i;
        }
        System.out.println("Best hand: Player " + (hi + 1) + ". Worst hand: Player " + (lo + 1) + ".");

        int each = 1;
        if (scores[hi] == 900) each = 4;
        else if (scores[hi] > 700) each = 3;
        else if (scores[hi] == 700) each = 2;
        Transfer_Chips(chips, lo, each);

        for (int i = 0; i < chips.length; i++) {
            System.out.println("Player " + (i + 1) + " chips: " + chips[i]);
        }
        for (int i = 0; i < chips.length; i++) {
            if (chips[i] == 0) return i;
        }
        return -1;
    }

    public static void Transfer_Chips(int[] chips, int loser, int each) {
        for (int i = 0; i < chips.length; i++) {
            if (i != loser) {
                int pay = Math.min(each, chips[i]);
                chips[i] -= pay;
                chips[loser] += pay;
            }
        }
    }
}

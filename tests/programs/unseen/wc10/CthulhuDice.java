import java.util.*;

// Assignment 7: methods and arrays
public class CthulhuDice {
    public static final int START = 3;
    public static final int LIMIT = 18;

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Random r = new Random();
        int games = 0;
        int wins = 0;
        String answer = "y";

        System.out.println("This program plays Cthulhu Dice. You sit in seat 1.");
        while (answer.toLowerCase().startsWith("y")) {
            int winner = playOne(console, r);
            games++;
            if (winner == -1) {
                System.out.println("Result: Cthulhu wins");
            } else {
                System.out.println("Result: seat " + (winner + 1) + " wins");
            }
            if (winner == 0) {
                wins++;
            }
            System.out.print("Do you want to play again? ");
            answer = console.next();
        }
        System.out.println("total games = " + games);
        System.out.println("your total  = " + wins);
    }

    // Plays a whole game and returns the index of the winner, or -1
    public static int playOne(Scanner console, Random r) {
        int[] tokens = new int[4];
        Arrays.fill(tokens, START);
        System.out.println("tokens: " + Arrays.toString(tokens));

        int caster = 0;
        while (numSane(tokens) > 1) {
            if (tokens[caster] > 0) {
                int victim = pick(console, tokens, caster);
                System.out.println();
                System.out.println("Seat " + (caster + 1) + " attacks seat " + (victim + 1));
                char first = roll(console, r, caster);
                update(tokens, first, caster, victim, true);
                System.out.println("Seat " + (victim + 1) + " strikes back");
                char second = roll(console, r, victim);
                update(tokens, second, caster, victim, false);
                System.out.println("tokens: " + Arrays.toString(tokens));
            }
            caster = (caster + 1) % tokens.length;
        }

        for (int i = 0; i < tokens.length; i++) {
            if (tokens[i] > 0) {
                return i;
            }
        }
        return -1;
    }

    // Returns how many players have tokens
    public static int numSane(int[] tokens) {
        int n = 0;
        for (int t : tokens) {
            if (t > 0) {
                n++;
            }
        }
        return n;
    }

    // Returns the index of the victim
    public static int pick(Scanner console, int[] tokens, int caster) {
        if (caster == 0) {
            while (true) {
                System.out.print("Seat to attack (2-4)? ");
                if (console.hasNextInt()) {
                    int seat = console.nextInt();
                    if (seat >= 2 && seat <= 4 && tokens[seat - 1] > 0) {
                        return seat - 1;
                    }
                } else {
                    console.next();
                }
                System.out.println("Not a valid seat; try again.");
            }
        }
        int best = 0;
        for (int i = 1; i < tokens.length; i++) {
            if (i != caster && tokens[i] > tokens[best]) {
                best = i;
            }
        }
        return best;
    }

    // Rolls the die for one player. I stands for eye.
    public static char roll(Scanner console, Random r, int who) {
        String sides = "YYYYYTTTTECI";
        char c = sides.charAt(r.nextInt(sides.length()));
        if (who == 0 && c == 'I') {
            System.out.println("    rolled: Eye");
            while ("YTEC".indexOf(c) < 0) {
                System.out.print("    (Y)ellow Sign, (T)entacle, (E)lder Sign or (C)thulhu? ");
                c = console.next().toUpperCase().charAt(0);
            }
        }
        while (c == 'I') {
            System.out.println("    rolled: Eye (rerolling)");
            c = sides.charAt(r.nextInt(sides.length()));
        }
        return c;
    }

    // Moves the tokens around
    public static void update(int[] tokens, char c, int caster, int victim, boolean attack) {
        if (c == 'Y') {
            System.out.println("    rolled: Yellow Sign");
            int loser = attack ? victim : caster;
            tokens[loser] = Math.max(0, tokens[loser] - 1);
        } else if (c == 'T') {
            System.out.println("    rolled: Tentacle");
            if (tokens[victim] > 0) {
                tokens[victim]--;
                if (tokens[caster] > 0) {
                    tokens[caster]++;
                }
            }
        } else if (c == 'E') {
            System.out.println("    rolled: Elder Sign");
            if (tokens[0] + tokens[1] + tokens[2] + tokens[3] < LIMIT) {
                tokens[attack ? caster : victim]++;
            }
        } else {
            System.out.println("    rolled: Cthulhu");
            for (int i = 0; i < tokens.length; i++) {
                tokens[i] = Math.max(0, tokens[i] - 1);
            }
        }
    }
}

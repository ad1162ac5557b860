import java.util.Scanner;

/**
 * Plays one game of Cthulhu Dice with one human and three computers.
 * Assumption: a counterattack needs both players to still be sane.
 */
public class CthulhuDice {
    static final int PLAYERS = 4;
    static final int START_TOKENS = 3;
    static final int TOTAL_TOKENS = 18;
    static final String[] NAMES = {"You", "Computer 2", "Computer 3", "Computer 4"};
    static final String[] FACES = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
    static final int[] SIDES = {0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 4};

    static Scanner keyboard = new Scanner(System.in);
    static int[] tokens = new int[PLAYERS];
    static int bank = TOTAL_TOKENS - PLAYERS * START_TOKENS;

    public static void main(String[] args) {
        java.util.Arrays.fill(tokens, START_TOKENS);
        System.out.println("CTHULHU DICE - be the last one with any sanity.");
        printTable();
        int caster = 0;
        while (countSane() > 1) {
            System.out.print("Press Enter to begin the next turn...");
            keyboard.nextLine();
            int victim = chooseVictim(caster);
            System.out.println("Caster: " + NAMES[caster] + "    Victim: " + NAMES[victim]);
            apply(roll(caster), caster, caster, victim);
            if (tokens[caster] > 0 && tokens[victim] > 0) {
                System.out.println("Counterattack!");
                apply(roll(victim), victim, caster, victim);
            } else {
                System.out.println("No counterattack this turn.");
            }
            printTable();
            caster = (caster + 1) % PLAYERS;
        }
        String winner = "Cthulhu";
        for (int i = 0; i < PLAYERS; i++) {
            if (tokens[i] > 0) winner = NAMES[i];
        }
        System.out.println("The game is over. " + winner + " won!");
    }

    /** Reads a whole number between low and high, inclusive. */
    static int readInt(String prompt, int low, int high) {
        while (true) {
            System.out.print(prompt + " (" + low + "-" + high + "): ");
            String line = keyboard.nextLine().trim();
            if (line.matches("\\d") && Integer.parseInt(line) >= low && Integer.parseInt(line) <= high) {
                return Integer.parseInt(line);
            }
            System.out.println("Error: that is not a valid entry.");
        }
    }

    /** Returns the index of the player that the caster attacks. */
    static int chooseVictim(int caster) {
        while (caster == 0) {
            int choice = readInt("Enter the number of the computer to attack", 2, PLAYERS) - 1;
            if (tokens[choice] > 0) return choice;
            System.out.println("Error: a mad player cannot be the victim.");
        }
        int best = 0;
        for (int i = 1; i < PLAYERS; i++) {
            if (i != caster && tokens[i] > tokens[best]) best = i;
        }
        return best;
    }

    /** Rolls the die and deals with the Eye. Never returns the Eye. */
    static int roll(int player) {
        while (true) {
            int face = SIDES[(int) (Math.random() * SIDES.length)];
            System.out.println(NAMES[player] + " rolled: " + FACES[face]);
            if (face != 4) return face;
            if (player == 0) {
                for (int i = 0; i < 4; i++) System.out.println("   [" + (i + 1) + "] " + FACES[i]);
                return readInt("Choose the face to use", 1, 4) - 1;
            }
        }
    }

    /** Carries out the effect of a face. */
    static void apply(int face, int roller, int caster, int victim) {
        if (face == 0) {
            payBank(roller == caster ? victim : caster);
        } else if (face == 1 && tokens[caster] == 0) {
            payBank(victim);
        } else if (face == 1) {
            tokens[victim]--;
            tokens[caster]++;
        } else if (face == 2) {
            if (bank > 0) {
                bank--;
                tokens[roller]++;
            }
        } else {
            for (int i = 0; i < PLAYERS; i++) payBank(i);
        }
    }

    /** Moves one token to Cthulhu, if the player has one. */
    static void payBank(int player) {
        if (tokens[player] > 0) {
            tokens[player]--;
            bank++;
        }
    }

    /** Counts the players who hold at least one token. */
    static int countSane() {
        int count = 0;
        for (int t : tokens) if (t > 0) count++;
        return count;
    }

    /** Displays everybody's tokens. */
    static void printTable() {
        System.out.println("+------------+--------+--------+");
        System.out.println("| Player     | Tokens | Status |");
        for (int i = 0; i < PLAYERS; i++) {
            System.out.printf("| %-10s | %6d | %-6s |%n", NAMES[i], tokens[i], tokens[i] > 0 ? "Sane" : "Mad");
        }
        System.out.println("+------------+--------+--------+");
    }
}

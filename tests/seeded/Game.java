/* A correct game of Cthulhu Dice with a seed of its own. */
import java.util.Random;
import java.util.Scanner;

public class Game {
    static final String[] NAMES = {"", "Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
    static final int[] SIDES = {1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5};
    static int[] tokens = {3, 3, 3, 3};
    static Random dice = new Random(42);
    static Scanner keyboard = new Scanner(System.in);

    static int roll(int roller) {
        int face = SIDES[(int) (dice.nextDouble() * 12)];
        System.out.printf("Player %d rolls: %s\n", roller + 1, NAMES[face]);
        return face;
    }

    static int ask(String question) {
        System.out.printf("%s", question);
        String line = keyboard.nextLine();
        return line.matches("[0-9]") ? Integer.parseInt(line) : 0;
    }

    static void lose(int seat) {
        if (tokens[seat] > 0)
            tokens[seat]--;
    }

    static void cast(int roller, int target, int caster, int victim) {
        int face = roll(roller);
        while (face < 1 || face > 4)
            face = roller == 0 ? ask("1 Yellow Sign, 2 Tentacle, 3 Elder Sign or 4 Cthulhu? ") : roll(roller);
        if (face == 1) {
            lose(target);
        } else if (face == 2 && tokens[victim] >= 1) {
            tokens[victim]--;
            if (tokens[caster] >= 1) tokens[caster]++;
        } else if (face == 3 && tokens[0] + tokens[1] + tokens[2] + tokens[3] < 18) {
            tokens[roller]++;
        } else if (face == 4) {
            System.out.println("Everyone loses a token.");
            for (int seat = 0; seat < 4; seat++) lose(seat);
        }
    }

    static int pick(int caster) {
        int best = 0;
        while (caster == 0) {
            best = ask("Whom do you attack (2-4)? ") - 1;
            if (best >= 1 && best <= 3 && tokens[best] >= 1) return best;
        }
        for (int seat = 1; seat < 4; seat++)
            if (seat != caster && tokens[seat] > tokens[best]) best = seat;
        return best;
    }

    public static void main(String[] arguments) {
        for (int caster = 0;; caster = (caster + 1) % 4) {
            int victim = pick(caster), sane = 0, last = 0;
            System.out.printf("Player %d attacks player %d.\n", caster + 1, victim + 1);
            cast(caster, victim, caster, victim);
            cast(victim, caster, caster, victim);
            System.out.printf("Tokens: %d %d %d %d\n", tokens[0], tokens[1], tokens[2], tokens[3]);
            for (int seat = 0; seat < 4; seat++)
                if (tokens[seat] >= 1) { sane++; last = seat; }
            if (sane == 1) System.out.printf("Player %d wins!\n", last + 1);
            if (sane == 0) System.out.println("Cthulhu wins!");
            if (sane < 2) return;
        }
    }
}

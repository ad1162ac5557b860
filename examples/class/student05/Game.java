// Model-written sample, with one planted mistake. Cthulhu Dice as a console game, with no test mode.
import java.util.Scanner;

public class Game {
    static final Scanner keyboard = new Scanner(System.in);
    static final Die die = new Die();
    static final int[] tokens = {0, 3, 3, 3, 3};
    static int pool = 6;

    public static void main(String[] args) {
        System.out.println("CTHULHU DICE. You are Player 1.");
        for (int caster = 1; showTable() > 1; caster = caster % 4 + 1) {
            int victim = pickVictim(caster);
            System.out.println("Player " + caster + " attacks Player " + victim + ".");
            cast(caster, victim, caster, victim);
            System.out.println("Player " + victim + " strikes back.");
            cast(victim, caster, caster, victim);
        }
        String winner = "Cthulhu";
        for (int p = 1; p <= 4; p++) {
            if (tokens[p] > 0) winner = "Player " + p;
        }
        System.out.println(winner + " wins the game!");
    }

    static int showTable() {
        int sane = 0;
        for (int p = 1; p <= 4; p++) {
            System.out.println("  Player " + p + " has " + tokens[p] + " tokens");
            if (tokens[p] > 0) sane++;
        }
        return sane;
    }

    static int pickVictim(int caster) {
        int victim = 0;
        if (caster == 1) {
            while (victim < 2 || victim > 4 || tokens[victim] == 0) {
                System.out.print("Choose a sane victim (2-4): ");
                victim = keyboard.nextInt();
            }
            return victim;
        }
        for (int p = 1; p <= 4; p++) {
            if (p != caster && tokens[p] > 0 && (victim == 0 || tokens[p] < tokens[victim])) victim = p;
        }
        return victim;
    }

    static void cast(int roller, int target, int caster, int victim) {
        String result;
        do {
            result = die.roll();
            System.out.println("Player " + roller + " rolled: " + result);
        } while (result.equals("Eye") && roller != 1);
        while (result.equals("Eye")) {
            System.out.print("1) Yellow Sign 2) Tentacle 3) Elder Sign 4) Cthulhu. Your choice: ");
            int choice = keyboard.nextInt();
            if (choice >= 1 && choice <= 4) result = Die.RESULTS[choice - 1];
        }
        if (result.equals("Yellow Sign")) lose(target);
        if (result.equals("Tentacle") && lose(victim) && tokens[caster] > 0) gain(caster);
        if (result.equals("Elder Sign") && pool > 0) gain(roller);
        for (int p = 1; p <= 4 && result.equals("Cthulhu"); p++) lose(p);
    }

    static boolean lose(int player) {
        if (tokens[player] == 0) return false;
        tokens[player]--;
        pool++;
        return true;
    }

    static void gain(int player) {
        tokens[player]++;
        pool--;
    }
}

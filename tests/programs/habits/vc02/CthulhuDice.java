import java.util.Random;
import java.util.Scanner;

/**
 * CS 121 - Cthulhu Dice
 */
public class CthulhuDice {
    static Scanner keyboard = new Scanner(System.in);
    static Random gen = new Random();
    static String[] names = {"", "Armitage", "Wilbur", "Lavinia"};
    static int[] sanity = {3, 3, 3, 3};
    static int cthulhu = 6;

    public static void main(String[] args) {
        System.out.print("Enter your name: ");
        names[0] = keyboard.nextLine();

        int caster = 0;
        while (countSane() > 1) {
            printScores();
            int victim;
            if (caster == 0) {
                victim = askVictim();
            } else {
                victim = computerVictim(caster);
            }
            System.out.println(names[caster] + " attacks " + names[victim] + "!");
            attack(caster, victim);
            System.out.println(names[victim] + " strikes back!");
            attack(victim, caster);
            caster = (caster + 1) % 4;
        }
        printScores();
        if (countSane() == 0) {
            System.out.println("Cthulhu wins.");
        }
        for (int i = 0; i < 4; i++) {
            if (sanity[i] > 0) {
                System.out.println(names[i] + " wins the game!");
            }
        }
    }

    public static void attack(int from, int to) {
        int roll = gen.nextInt(12) + 1;
        while (roll == 12) {
            System.out.println("  " + names[from] + " rolled an Eye");
            if (from == 0) {
                System.out.print("  Choose 1-Yellow Sign, 2-Tentacle, 3-Elder Sign, 4-Cthulhu: ");
                int c = keyboard.nextInt();
                if (c == 1) roll = 1;
                if (c == 2) roll = 6;
                if (c == 3) roll = 10;
                if (c == 4) roll = 11;
            } else {
                roll = gen.nextInt(12) + 1;
            }
        }

        if (roll <= 5) {
            System.out.println("  Yellow Sign");
            if (sanity[to] > 0) {
                sanity[to]--;
                cthulhu++;
            }
        } else if (roll <= 9) {
            System.out.println("  Tentacle");
            if (sanity[to] > 0) {
                sanity[to]--;
                if (sanity[from] > 0) {
                    sanity[from]++;
                } else {
                    cthulhu++;
                }
            }
        } else if (roll == 10) {
            System.out.println("  Elder Sign");
            if (cthulhu > 0) {
                cthulhu--;
                sanity[from]++;
            }
        } else {
            System.out.println("  Cthulhu");
            for (int i = 0; i < 4; i++) {
                if (sanity[i] > 0) {
                    sanity[i]--;
                    cthulhu++;
                }
            }
        }
    }

    public static int askVictim() {
        for (int i = 1; i < 4; i++) {
            if (sanity[i] > 0) {
                System.out.println("[" + i + "] " + names[i]);
            }
        }
        System.out.print("Pick your victim: ");
        int v = keyboard.nextInt();
        while (v < 1 || v > 3 || sanity[v] == 0) {
            System.out.print("Not on the list, pick your victim: ");
            v = keyboard.nextInt();
        }
        return v;
    }

    public static int computerVictim(int me) {
        int best = -1;
        for (int i = 0; i < 4; i++) {
            if (i != me && (best == -1 || sanity[i] > sanity[best])) {
                best = i;
            }
        }
        return best;
    }

    public static int countSane() {
        int n = 0;
        for (int s : sanity) {
            if (s > 0) n++;
        }
        return n;
    }

    public static void printScores() {
        System.out.println("--------------------");
        for (int i = 0; i < 4; i++) {
            System.out.println(names[i] + " has " + sanity[i] + " sanity");
        }
        System.out.println("Cthulhu has " + cthulhu);
        System.out.println("--------------------");
    }
}

import java.util.Scanner;

public class CthulhuDice {
    static Scanner keyboard = new Scanner(System.in);
    static String[] names = {"Human", "Computer 1", "Computer 2", "Computer 3"};
    static String[] faces = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
    static int[] tokens = {3, 3, 3, 3};
    static int cthulhu = 6;

    public static void main(String[] args) {
        System.out.println("Welcome to Cthulhu Dice.");
        int caster = 0;
        while (countSane() > 1) {
            printTokens();
            int victim = chooseVictim(caster);
            System.out.println(names[caster] + " chooses to attack " + names[victim] + ".");
            doResult(roll(caster), caster, victim, true);
            System.out.println(names[victim] + " responds.");
            doResult(roll(victim), caster, victim, false);
            caster = (caster + 1) % 4;
        }
        printTokens();
        String winner = "Cthulhu";
        for (int i = 0; i < 4; i++) {
            if (tokens[i] > 0) winner = names[i];
        }
        System.out.println(winner + " wins the game.");
    }

    static void printTokens() {
        System.out.println();
        for (int i = 0; i < 4; i++) {
            System.out.println(names[i] + " has " + tokens[i] + " sanity tokens.");
        }
        System.out.println("Cthulhu has " + cthulhu + " sanity tokens.\n");
    }

    static int countSane() {
        int count = 0;
        for (int t : tokens) {
            if (t > 0) count++;
        }
        return count;
    }

    static int readInt(String prompt) {
        System.out.println(prompt);
        while (!keyboard.hasNextInt()) {
            keyboard.next();
            System.out.println("Numbers only please.");
        }
        return keyboard.nextInt();
    }

    static int chooseVictim(int caster) {
        int pick = 0;
        if (caster == 0) {
            while (pick < 1 || pick > 3 || tokens[pick] == 0) {
                pick = readInt("Which computer do you want to attack? (1-3, must have tokens)");
            }
            return pick;
        }
        for (int i = 1; i < 4; i++) {
            if (i != caster && tokens[i] > tokens[pick]) pick = i;
        }
        return pick;
    }

    static int roll(int player) {
        int[] sides = {0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 4};
        int face = sides[(int) (Math.random() * 12)];
        System.out.println(names[player] + " rolled a " + faces[face] + ".");
        if (face != 4) return face;
        if (player != 0) return roll(player);
        while (face < 0 || face > 3) {
            face = readInt("Pick one: 1-Yellow Sign 2-Tentacle 3-Elder Sign 4-Cthulhu") - 1;
        }
        return face;
    }

    static void toCthulhu(int player) {
        if (tokens[player] > 0) {
            tokens[player]--;
            cthulhu++;
        }
    }

    static void doResult(int face, int caster, int victim, boolean attack) {
        if (face == 0) {
            toCthulhu(attack ? victim : caster);
        } else if (face == 1) {
            if (tokens[caster] == 0) {
                toCthulhu(victim);
            } else if (tokens[victim] > 0) {
                tokens[victim]--;
                tokens[caster]++;
            }
        } else if (face == 2) {
            if (cthulhu > 0) {
                cthulhu--;
                tokens[attack ? caster : victim]++;
            }
        } else if (face == 3) {
            for (int i = 0; i < 4; i++) toCthulhu(i);
        }
    }
}

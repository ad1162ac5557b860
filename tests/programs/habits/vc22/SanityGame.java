import java.util.Scanner;

// Cthulhu Dice, period 3
public class SanityGame {
    static int one, two, three, four, oldOne;
    static Scanner sc = new Scanner(System.in);

    static int tokensOf(int p) {
        switch (p) {
            case 1: return one;
            case 2: return two;
            case 3: return three;
            default: return four;
        }
    }

    static void set(int p, int value) {
        switch (p) {
            case 1 -> one = value;
            case 2 -> two = value;
            case 3 -> three = value;
            default -> four = value;
        }
    }

    static void payCthulhu(int p) {
        if (tokensOf(p) > 0) {
            set(p, tokensOf(p) - 1);
            oldOne++;
        }
    }

    static void takeFromCthulhu(int p) {
        if (oldOne > 0) {
            oldOne--;
            set(p, tokensOf(p) + 1);
        }
    }

    static String die(int p) {
        String[] faces = {"Yellow Sign", "Yellow Sign", "Yellow Sign", "Yellow Sign", "Yellow Sign",
            "Tentacle", "Tentacle", "Tentacle", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
        if (p == 1) {
            System.out.print("Hit ENTER to roll the die");
            sc.nextLine();
        }
        String f = faces[(int) (Math.random() * faces.length)];
        while (f.equals("Eye")) {
            if (p == 1) {
                System.out.print("You rolled an Eye. Y = Yellow Sign, T = Tentacle, E = Elder Sign, C = Cthulhu: ");
                String s = sc.nextLine().trim();
                if (s.equalsIgnoreCase("Y")) f = "Yellow Sign";
                if (s.equalsIgnoreCase("T")) f = "Tentacle";
                if (s.equalsIgnoreCase("E")) f = "Elder Sign";
                if (s.equalsIgnoreCase("C")) f = "Cthulhu";
            } else {
                f = faces[(int) (Math.random() * faces.length)];
            }
        }
        System.out.println("Player " + p + " rolled " + f);
        return f;
    }

    static void printTokens() {
        System.out.printf("| Player 1: %d | Player 2: %d | Player 3: %d | Player 4: %d | Cthulhu: %d |%n",
            one, two, three, four, oldOne);
    }

    static void turn(int caster) {
        int victim = 0;
        if (caster == 1) {
            while (victim < 2 || victim > 4 || tokensOf(victim) == 0) {
                System.out.print("Select a victim that has tokens (2, 3, 4): ");
                victim = Integer.parseInt(sc.nextLine().trim());
            }
        } else {
            for (int p = 4; p >= 1; p--) {
                if (p != caster && (victim == 0 || tokensOf(p) >= tokensOf(victim))) victim = p;
            }
        }
        System.out.println("Player " + caster + " attacks Player " + victim);

        String f = die(caster);
        if (f.equals("Yellow Sign")) payCthulhu(victim);
        if (f.equals("Tentacle")) {
            payCthulhu(victim);
            if (tokensOf(caster) > 0) takeFromCthulhu(caster);
        }
        if (f.equals("Elder Sign")) takeFromCthulhu(caster);
        if (f.equals("Cthulhu")) for (int p = 1; p <= 4; p++) payCthulhu(p);

        if (tokensOf(victim) == 0) {
            System.out.println("Player " + victim + " went mad and can't respond");
            return;
        }

        f = die(victim);
        if (f.equals("Yellow Sign")) payCthulhu(caster);
        if (f.equals("Tentacle")) {
            payCthulhu(victim);
            if (tokensOf(caster) > 0) takeFromCthulhu(caster);
        }
        if (f.equals("Elder Sign")) takeFromCthulhu(victim);
        if (f.equals("Cthulhu")) for (int p = 1; p <= 4; p++) payCthulhu(p);
    }

    public static void main(String[] args) {
        one = 3;
        two = 3;
        three = 3;
        four = 3;
        oldOne = 6;
        printTokens();

        int current = 1;
        String winner = "";
        while (winner.equals("")) {
            turn(current);
            printTokens();
            System.out.println();
            int total = one + two + three + four;
            if (total == 0) winner = "Cthulhu";
            else if (one == total) winner = "Player 1";
            else if (two == total) winner = "Player 2";
            else if (three == total) winner = "Player 3";
            else if (four == total) winner = "Player 4";
            current = current == 4 ? 1 : current + 1;
        }
        System.out.println(winner + " wins the game");
    }
}

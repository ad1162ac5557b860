/*
 * Project 2
 * Zanzibar, one human and up to four CPU players
 */
import java.util.Random;
import java.util.Scanner;

public class PlayZanzibar {

    private final Scanner console = new Scanner(System.in);
    private final Random random = new Random();
    private String[] who;
    private int[] stack;
    private int[] result;

    public static void main(String[] args) {
        PlayZanzibar app = new PlayZanzibar();
        app.menu();
    }

    private void menu() {
        String option = "";
        while (!option.equals("q")) {
            System.out.println();
            System.out.println("<< ZANZIBAR >>");
            System.out.println("p - play");
            System.out.println("h - high scores");
            System.out.println("q - quit");
            System.out.print("Select: ");
            option = console.nextLine().trim().toLowerCase();
            if (option.equals("p")) {
                game();
            } else if (option.equals("h")) {
                System.out.println("Coming soon");
            }
        }
    }

    private void game() {
        int cpus;
        do {
            System.out.print("How many CPU opponents (1-4)? ");
            cpus = Integer.parseInt(console.nextLine().trim());
        } while (cpus < 1 || cpus > 4);

        who = new String[cpus + 1];
        stack = new int[cpus + 1];
        result = new int[cpus + 1];
        for (int i = 0; i <= cpus; i++) {
            who[i] = "CPU" + i;
            stack[i] = 20;
        }
        who[0] = "Human";

        boolean someoneWon = false;
        while (!someoneWon) {
            System.out.println();
            int rerolls = Get_High_Score(0, 3);
            for (int i = 1; i <= cpus; i++) {
                Get_High_Score(i, rerolls);
            }
            someoneWon = Determine_Round_Winner();
        }
    }

    private int[] Roll_Three_Dice() {
        return new int[] {random.nextInt(1, 7), random.nextInt(1, 7), random.nextInt(1, 7)};
    }

    private int rollAndShow(int seat) {
        int[] d = Roll_Three_Dice();
        int[] tally = new int[7];
        tally[d[0]]++;
        tally[d[1]]++;
        tally[d[2]]++;

        int value;
        String note;
        if (tally[4] == 1 && tally[5] == 1 && tally[6] == 1) {
            value = 4000;
            note = "ZANZIBAR";
        } else if (tally[d[0]] == 3) {
            value = 3010 - d[0];
            note = "TRIPLE";
        } else if (tally[1] == 1 && tally[2] == 1 && tally[3] == 1) {
            value = 2000;
            note = "ONE TWO THREE";
        } else {
            value = 100 * tally[1] + 60 * tally[6];
            for (int f = 2; f <= 5; f++) {
                value += f * tally[f];
            }
            note = value + " points";
        }
        System.out.printf("%-6s rolled (%d)(%d)(%d)  %s%n", who[seat], d[0], d[1], d[2], note);
        return value;
    }

    private int Get_High_Score(int seat, int max) {
        result[seat] = rollAndShow(seat);
        int count = 0;
        while (count < max) {
            if (seat == 0) {
                System.out.print("Shake again? (y/n) ");
                if (!console.nextLine().trim().toLowerCase().startsWith("y")) {
                    break;
                }
            } else if (result[seat] >= 2000) {
                break;
            }
            result[seat] = Math.max(result[seat], rollAndShow(seat));
            count++;
        }
        return count;
    }

    private boolean Determine_Round_Winner() {
        int top = 0;
        int bottom = 0;
        for (int i = 0; i < who.length; i++) {
            if (result[i] > result[top]) {
                top = i;
            }
            if (result[i] <= result[bottom]) {
                bottom = i;
            }
        }
        int price = Math.max(1, result[top] / 1000);
        System.out.println("Round winner is " + who[top] + ", round loser is " + who[bottom]);
        Transfer_Chips(bottom, price);

        String line = "Chips ->";
        for (int i = 0; i < who.length; i++) {
            line += "  " + who[i] + "=" + stack[i];
        }
        System.out.println(line);

        for (int i = 0; i < who.length; i++) {
            if (stack[i] <= 0) {
                System.out.println(who[i] + " cleared their stack and wins the match!");
                return true;
            }
        }
        return false;
    }

    private void Transfer_Chips(int bottom, int price) {
        for (int i = 0; i < who.length; i++) {
            if (i == bottom) {
                stack[i] += price * (who.length - 1);
            } else {
                stack[i] -= price;
            }
        }
    }
}

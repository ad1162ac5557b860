import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class Zanzibar {
    static final int[] WORTH = {0, 100, 2, 3, 4, 5, 60};
    static final int RUN = 500;
    static final int TRIPLE = 600;
    static final int ZANZIBAR = 700;
    static Scanner in = new Scanner(System.in);
    static Random rng = new Random();
    static int[] chips;
    static int[] ranks;

    static int throwDice() {
        int[] counts = new int[7];
        int[] dice = new int[3];
        int total = 0;
        for (int i = 0; i < dice.length; i++) {
            dice[i] = rng.nextInt(6) + 1;
            counts[dice[i]]++;
            total += WORTH[dice[i]];
        }
        //@ System.out.println("@dice " + Arrays.toString(dice));
        System.out.println("   " + Arrays.toString(dice));
        if (counts[4] == 1 && counts[5] == 1 && counts[6] == 1) {
            return ZANZIBAR;
        }
        if (counts[dice[0]] == 3) {
            return TRIPLE + 7 - dice[0];
        }
        if (counts[1] == 1 && counts[2] == 1 && counts[3] == 1) {
            return RUN;
        }
        System.out.println("   Score: " + total);
        return total;
    }

    static int turn(int who, int maxThrows) {
        //@ System.out.println("@turn " + who);
        System.out.println("Player " + (who + 1) + ", your turn.");
        int thrown = 0;
        boolean again = true;
        while (again) {
            ranks[who] = throwDice();
            thrown++;
            if (thrown >= maxThrows) {
                again = false;
            } else {
                //@ System.out.println("@ask roll");
                System.out.print("Give up this hand and reroll? (y/n): ");
                again = in.nextLine().trim().equalsIgnoreCase("y");
            }
        }
        return thrown;
    }

    static int stake(int rank) {
        if (rank >= ZANZIBAR) {
            return 4;
        } else if (rank >= TRIPLE) {
            return 3;
        } else if (rank >= RUN) {
            return 2;
        }
        return 1;
    }

    static int settle() {
        int highest = 0;
        int lowest = 0;
        for (int i = 1; i < ranks.length; i++) {
            if (ranks[i] > ranks[highest]) {
                highest = i;
            }
            if (ranks[i] < ranks[lowest]) {
                lowest = i;
            }
        }
        int each = stake(ranks[highest]);
        for (int i = 0; i < chips.length; i++) {
            if (i != lowest) {
                chips[i] = Math.max(0, chips[i] - each);
            }
        }
        chips[lowest] += each * (chips.length - 1);
        System.out.println("Player " + (lowest + 1) + " collects " + each + " from each player.");
        return lowest;
    }

    static void standings() {
        for (int i = 0; i < chips.length; i++) {
            System.out.println("Player " + (i + 1) + ": " + chips[i]);
        }
    }

    public static void main(String[] args) {
        System.out.println("Let's play Zanzibar.");
        int size = 0;
        do {
            //@ System.out.println("@ask players");
            System.out.print("Enter the number of players: ");
            String line = in.nextLine().trim();
            if (line.matches("[0-9]{1,2}")) {
                size = Integer.parseInt(line);
            }
        } while (size <= 1);
        chips = new int[size];
        ranks = new int[size];
        Arrays.fill(chips, 20);
        standings();
        int first = 0;
        boolean over = false;
        while (!over) {
            //@ System.out.println("@round " + Arrays.toString(chips));
            int maxThrows = turn(first, 3);
            for (int i = 1; i < size; i++) {
                turn((first + i) % size, maxThrows);
            }
            first = settle();
            //@ System.out.println("@paid " + Arrays.toString(chips));
            standings();
            for (int i = 0; i < size; i++) {
                if (chips[i] == 0) {
                    System.out.println("Congratulations, Player " + (i + 1) + ", you have won!");
                    over = true;
                }
            }
        }
    }
}

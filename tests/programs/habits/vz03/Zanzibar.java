import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

public class Zanzibar {
    static Scanner keyboard = new Scanner(System.in);
    static Random gen = new Random();
    static int rollsTaken;

    public static void main(String[] args) {
        System.out.println("*** ZANZIBAR ***");
        int num = 0;
        while (num < 2 || num > 6) {
            System.out.print("Number of players (2-6): ");
            num = keyboard.nextInt();
        }
        int[] chips = new int[num];
        Arrays.fill(chips, 20);
        int starter = 0;
        boolean gameOver = false;

        while (!gameOver) {
            System.out.println("\nPlayer " + (starter + 1) + " starts this round");
            int limit = 3;
            int high = -1, low = 99999, highP = 0, lowP = 0;
            for (int k = 0; k < num; k++) {
                int p = (starter + k) % num;
                int s = getHighScore(p, limit);
                if (k == 0) limit = rollsTaken;
                if (s > high) { high = s; highP = p; }
                if (s <= low) { low = s; lowP = p; }
            }
            int pay = 1;
            if (high == 900) pay = 4;
            else if (high > 800) pay = 3;
            else if (high == 700) pay = 2;
            System.out.println("Best hand: Player " + (highP + 1) + ". Worst hand: Player " + (lowP + 1));
            transferChips(chips, lowP, pay);
            for (int i = 0; i < num; i++)
                System.out.println("Player " + (i + 1) + " has " + chips[i] + " chips");
            for (int i = 0; i < num; i++) {
                if (chips[i] == 0) {
                    System.out.println("Player " + (i + 1) + " WINS!");
                    gameOver = true;
                }
            }
            starter = highP;
        }
    }

    static int[] rollThreeDice() {
        int[] d = new int[3];
        for (int i = 0; i < 3; i++) d[i] = gen.nextInt(6) + 1;
        return d;
    }

    static int score(int[] d) {
        Arrays.sort(d);
        if (d[0] == 4 && d[1] == 5 && d[2] == 6) return 900;
        if (d[0] == d[2]) return 807 - d[0];
        if (d[0] == 1 && d[1] == 2 && d[2] == 3) return 700;
        int sum = 0;
        for (int x : d) {
            if (x == 1) sum += 100;
            else if (x == 6) sum += 60;
            else sum += x;
        }
        return sum;
    }

    // you are stuck with the last thing you rolled
    static int getHighScore(int p, int limit) {
        rollsTaken = 0;
        while (true) {
            int[] d = rollThreeDice();
            rollsTaken++;
            System.out.println("Player " + (p + 1) + " rolls " + Arrays.toString(d));
            int s = score(d);
            if (rollsTaken == limit) return s;
            if (p == 0) {
                System.out.print("Enter 1 to roll again or 2 to stay: ");
                if (keyboard.nextInt() != 1) return s;
            } else if (s >= 700) {
                return s;
            }
        }
    }

    static void transferChips(int[] chips, int to, int pay) {
        for (int i = 0; i < chips.length; i++) {
            if (i == to) continue;
            int give = Math.min(pay, chips[i]);
            chips[i] -= give;
            chips[to] += give;
        }
    }
}

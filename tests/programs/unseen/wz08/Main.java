import java.util.ArrayList;
import java.util.Scanner;

class Player {
    private String name;
    private int chips;
    private int handType;   // 1 points, 2 run, 3 triple, 4 zanzibar
    private int handValue;

    public Player(String name) {
        this.name = name;
        chips = 20;
    }

    public String getName() { return name; }
    public void setName(String name) { this.name = name; }
    public int getChips() { return chips; }
    public void addChips(int n) { chips += n; }
    public int getHandType() { return handType; }

    public void setHand(int type, int value) {
        handType = type;
        handValue = value;
    }

    public int strength() {
        return handType * 1000 + handValue;
    }

    public String handText() {
        switch (handType) {
            case 4: return "Zanzibar";
            case 3: return "three " + handValue + "s";
            case 2: return "one two three";
            default: return handValue + " points";
        }
    }

    public String toString() {
        return name + " - " + chips + " chips";
    }
}

public class Main {
    static Scanner in = new Scanner(System.in);
    static ArrayList<Player> table = new ArrayList<>();

    public static void main(String[] args) {
        System.out.println("Zanzibar - first one with an empty pile wins");
        int n = 0;
        do {
            System.out.print("Enter number of players: ");
            if (in.hasNextInt()) {
                n = in.nextInt();
            }
            in.nextLine();
            if (n < 2) System.out.println("You need two or more.");
        } while (n < 2);

        for (int i = 1; i <= n; i++) {
            System.out.print("Enter a name for player " + i + ": ");
            table.add(new Player(in.nextLine()));
        }

        int first = 0;
        boolean over = false;
        while (!over) {
            System.out.println();
            System.out.println("New round, " + table.get(first).getName() + " starts.");
            int allowed = getHighScore(table.get(first), 3);
            for (int k = 1; k < n; k++) {
                getHighScore(table.get((first + k) % n), allowed);
            }
            over = determineRoundWinner();
            first = (first + 1) % n;
        }
        in.close();
    }

    static int[] rollThreeDice() {
        int x = (int) (Math.random() * 6) + 1;
        int y = (int) (Math.random() * 6) + 1;
        int z = (int) (Math.random() * 6) + 1;
        return new int[] {x, y, z};
    }

    static int pips(int face) {
        if (face == 1) return 100;
        if (face == 6) return 60;
        return face;
    }

    // the roll you stop on is your hand
    static int getHighScore(Player p, int allowed) {
        int rolls = 0;
        while (true) {
            int[] r = rollThreeDice();
            rolls++;
            int product = r[0] * r[1] * r[2];
            int sum = r[0] + r[1] + r[2];

            if (product == 120 && sum == 15) {
                p.setHand(4, 0);
            } else if (r[0] == r[1] && r[1] == r[2]) {
                p.setHand(3, r[0]);
            } else if (product == 6 && sum == 6) {
                p.setHand(2, 0);
            } else {
                p.setHand(1, pips(r[0]) + pips(r[1]) + pips(r[2]));
            }
            System.out.println(p.getName() + " throws " + r[0] + "-" + r[1] + "-" + r[2] + " (" + p.handText() + ")");

            if (rolls == allowed) return rolls;

            String reply = "";
            while (!reply.equalsIgnoreCase("K") && !reply.equalsIgnoreCase("R")) {
                System.out.print("K to keep, R to reroll (" + (allowed - rolls) + " left): ");
                reply = in.nextLine().trim();
            }
            if (reply.equalsIgnoreCase("K")) return rolls;
        }
    }

    static boolean determineRoundWinner() {
        Player high = table.get(0);
        Player low = table.get(0);
        for (Player p : table) {
            if (p.strength() > high.strength()) high = p;
            if (p.strength() < low.strength()) low = p;
        }
        int lowCount = 0;
        for (Player p : table) {
            if (p.strength() == low.strength()) lowCount++;
        }

        if (lowCount > 1) {
            System.out.println("Tie for last place, so no chips move.");
        } else {
            System.out.println(high.getName() + " has the top hand and " + low.getName() + " has the bottom hand.");
            transferChips(low, high.getHandType());
        }

        for (Player p : table) {
            System.out.println("   " + p);
        }
        boolean done = false;
        for (Player p : table) {
            if (p.getChips() == 0) {
                System.out.println("Congratulations " + p.getName() + ", you won Zanzibar!");
                done = true;
            }
        }
        return done;
    }

    static void transferChips(Player low, int amount) {
        for (Player p : table) {
            if (p != low) {
                int give = Math.min(amount, p.getChips());
                p.addChips(-give);
                low.addChips(give);
            }
        }
    }
}

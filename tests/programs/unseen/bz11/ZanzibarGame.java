import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** CSC 121 project: Zanzibar, with dice that can be set aside between rolls. */
public class ZanzibarGame {
    private static class Player {
        String name;
        int chips = 20;
        Hand hand;
    }

    private final Scanner in = new Scanner(System.in);
    private final List<Player> players = new ArrayList<>();
    private int leader = 0;

    public static void main(String[] args) {
        new ZanzibarGame().play();
    }

    private void play() {
        System.out.println("Zanzibar - lose your chips to win.");
        seatPlayers();
        boolean over = false;
        while (!over) {
            List<Player> order = new ArrayList<>();
            for (int i = 0; i < players.size(); i++) {
                order.add(players.get((leader + i) % players.size()));
            }
            System.out.printf("%n%s leads.%n", order.get(0).name);
            int limit = getHighScore(order.get(0), 3);
            for (Player p : order.subList(1, order.size())) {
                getHighScore(p, limit);
            }
            over = determineRoundWinner(order);
        }
    }

    private void seatPlayers() {
        while (true) {
            System.out.print("Name of player " + (players.size() + 1) + " (blank to start): ");
            String name = in.nextLine().trim();
            if (!name.isEmpty()) {
                Player p = new Player();
                p.name = name;
                players.add(p);
            } else if (players.size() >= 2) {
                return;
            } else {
                System.out.println("At least two players are needed.");
            }
        }
    }

    private void rollThreeDice(int[] dice, String which) {
        for (int i = 0; i < 3; i++) {
            if (which.indexOf('a' + i) >= 0) {
                dice[i] = (int) (Math.random() * 6) + 1;
            }
        }
    }

    private String askWhich() {
        while (true) {
            System.out.print("  Letters to reroll (like ac or abc), or s to stop: ");
            String line = in.nextLine().toLowerCase().replace(" ", "");
            if (line.equals("s") || line.matches("[abc]{1,3}")) {
                return line;
            }
            System.out.println("  I did not understand that.");
        }
    }

    private int getHighScore(Player p, int limit) {
        int[] dice = new int[3];
        String which = "abc";
        int rolls = 0;
        while (!which.equals("s")) {
            rollThreeDice(dice, which);
            rolls++;
            p.hand = new Hand(dice);
            System.out.printf("%s (%d/%d)  a:%d  b:%d  c:%d  is %s%n",
                    p.name, rolls, limit, dice[0], dice[1], dice[2], p.hand);
            which = rolls < limit ? askWhich() : "s";
        }
        return rolls;
    }

    private void transferChips(Player loser, int stake) {
        for (Player p : players) {
            if (p != loser) {
                int paid = Math.min(stake, p.chips);
                p.chips -= paid;
                loser.chips += paid;
            }
        }
    }

    private boolean determineRoundWinner(List<Player> order) {
        Player best = order.get(0);
        Player worst = order.get(0);
        for (Player p : order) {
            if (p.hand.compareTo(best.hand) > 0) {
                best = p;
            }
            if (p.hand.compareTo(worst.hand) <= 0) {
                worst = p;
            }
        }
        System.out.println(best.name + " is highest with " + best.hand + "; " + worst.name + " takes the chips.");
        transferChips(worst, best.hand.stake());
        leader = players.indexOf(best);

        List<String> out = new ArrayList<>();
        for (Player p : players) {
            System.out.printf("    %-12s%3d chips%n", p.name, p.chips);
            if (p.chips == 0) {
                out.add(p.name);
            }
        }
        if (!out.isEmpty()) {
            System.out.println("Victory for " + String.join(" and ", out) + "!");
        }
        return !out.isEmpty();
    }
}

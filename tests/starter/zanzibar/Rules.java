import java.util.Arrays;

/** Zanzibar, with triples: equal, leader: loser and short_pay: full. */
public class Rules {
    static int[] startingTokens(int players) {
        int[] chips = new int[players];
        Arrays.fill(chips, 20);
        return chips;
    }

    static String[] dieFaces() {
        return "123456".split("");
    }

    /** The thousands are one less than what the hand makes each player pay. */
    static int rollHand(Table table) {
        char[] dice = (table.roll() + table.roll() + table.roll()).toCharArray();
        Arrays.sort(dice);
        String hand = new String(dice);
        if (hand.equals("456")) return 3000;
        if (dice[0] == dice[2]) return 2000;
        if (hand.equals("123")) return 1000;
        return hand.chars().map(die -> die == '1' ? 100 : die == '6' ? 60 : die - '0').sum();
    }

    static void playTurn(Table table) {
        int[] chips = table.tokens;
        int limit = 3, highest = 0, lowest = Integer.MAX_VALUE, receiver = 0;
        for (int step = 0; step < chips.length; step++) {
            int best = 0, rolls = 0;
            do {
                best = Math.max(best, rollHand(table));
            } while (++rolls < limit && table.rollsAgain());
            if (step == 0) limit = rolls;
            highest = Math.max(highest, best);
            if (best <= lowest) {
                lowest = best;
                receiver = (table.first + step) % chips.length;
            }
        }
        int due = highest / 1000 + 1;
        for (int player = 0; player < chips.length; player++) {
            chips[player] = player == receiver ? chips[player] + due * (chips.length - 1) : Math.max(0, chips[player] - due);
            if (chips[player] == 0) table.winners.add(player);
        }
        table.gameOver = !table.winners.isEmpty();
        table.first = receiver;
    }
}

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The state of a game, with the grader's dice and decisions. This file needs no change.
 *
 * <p>Players are numbered from 0 here, as in an array. The grader's seat 1 is player 0.
 */
public class Table {
    /** What each player holds. Change it as the turn goes. */
    public final int[] tokens;
    /** Who begins this turn. Set it to who begins the next. */
    public int first;
    /** Set it when the turn ends the game. */
    public boolean gameOver = false;
    /** Who has won. It stays empty if no player has. */
    public final List<Integer> winners = new ArrayList<>();

    private final List<String> humanSeats;
    private final Deque<String> dice;
    private final Deque<String> decisions;

    Table(int[] tokens, int first, List<String> humanSeats, List<String> dice, List<String> decisions) {
        this.tokens = tokens;
        this.first = first;
        this.humanSeats = humanSeats;
        this.dice = new ArrayDeque<>(dice);
        this.decisions = new ArrayDeque<>(decisions);
    }

    public boolean isHuman(int player) {
        return humanSeats.contains(String.valueOf(player + 1));
    }

    /** Rolls one die. Use this in place of Random. */
    public String roll() {
        if (dice.isEmpty()) {
            throw new IllegalStateException("the turn has used far more dice than the rules need");
        }
        return dice.remove();
    }

    /** Cthulhu Dice: asks the human which player to attack. */
    public int chooseVictim() {
        return Integer.parseInt(ask("attack:")) - 1;
    }

    /** Cthulhu Dice: asks the human which face their Eye becomes. */
    public String chooseFace() {
        return ask("choose:");
    }

    /** Zanzibar: asks the player who has just rolled whether to roll again. */
    public boolean rollsAgain() {
        return ask("").equals("roll");
    }

    private String ask(String kind) {
        while (!decisions.isEmpty()) {
            String decision = decisions.remove();
            if (decision.startsWith(kind)) {
                return decision.substring(kind.length());
            }
        }
        throw new IllegalStateException("the turn has asked far more questions than the rules need");
    }
}

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;

/**
 * Cthulhu Dice.
 *
 * <p>A four player console game in which cultists try to drive each other mad.
 * The last player holding sanity tokens wins.</p>
 */
public class CthulhuDice {

    private static final int STARTING_SANITY = 3;
    private static final int MAX_TOKENS = 18;
    private static final String DIVIDER = "-".repeat(46);

    /** The symbols on the die, with the number of sides that show each. */
    enum Symbol {
        YELLOW_SIGN("Yellow Sign", 5),
        TENTACLE("Tentacle", 4),
        ELDER_SIGN("Elder Sign", 1),
        CTHULHU("Cthulhu", 1),
        EYE("Eye", 1);

        final String label;
        final int sides;

        Symbol(String label, int sides) {
            this.label = label;
            this.sides = sides;
        }

        static Symbol roll() {
            int value = ThreadLocalRandom.current().nextInt(12);
            for (Symbol symbol : values()) {
                value -= symbol.sides;
                if (value < 0) {
                    return symbol;
                }
            }
            throw new IllegalStateException("The die has twelve sides");
        }
    }

    /** A participant in the game. */
    static final class Player {
        final String name;
        final boolean human;
        int sanity = STARTING_SANITY;

        Player(String name, boolean human) {
            this.name = name;
            this.human = human;
        }

        boolean isMad() {
            return sanity == 0;
        }
    }

    /** The two players taking part in a turn. */
    record Turn(Player caster, Player victim) {
        Player opponentOf(Player player) {
            return player == caster ? victim : caster;
        }
    }

    private final Scanner in;
    private final List<Player> players = new ArrayList<>();
    private int pool;

    CthulhuDice(Scanner in, String humanName) {
        this.in = in;
        players.add(new Player(humanName, true));
        for (String name : List.of("Bot Alpha", "Bot Beta", "Bot Gamma")) {
            players.add(new Player(name, false));
        }
        pool = MAX_TOKENS - players.size() * STARTING_SANITY;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(DIVIDER);
        System.out.println("           Welcome to CTHULHU DICE");
        System.out.println(DIVIDER);
        System.out.print("Please enter your name: ");
        String name = in.nextLine().trim();

        String again;
        do {
            new CthulhuDice(in, name.isEmpty() ? "Player" : name).play();
            System.out.print("Would you like to play again? [y/N] ");
            again = in.hasNextLine() ? in.nextLine().trim() : "n";
        } while (again.equalsIgnoreCase("y"));
        System.out.println("Goodbye!");
    }

    /** Runs turns until fewer than two players are sane. */
    void play() {
        printBoard();
        int turnNumber = 0;
        while (sanePlayers().size() > 1) {
            Player caster = players.get(turnNumber++ % players.size());
            System.out.printf("TURN %d - %s%n", turnNumber, caster.name);
            Turn turn = new Turn(caster, chooseVictim(caster));

            System.out.printf("%s targets %s.%n", caster.name, turn.victim().name);
            rollAndApply(turn, caster);
            System.out.printf("%s launches a counterattack.%n", turn.victim().name);
            rollAndApply(turn, turn.victim());
            printBoard();
        }

        List<Player> sane = sanePlayers();
        if (sane.isEmpty()) {
            System.out.println("No sanity remains in the world. Cthulhu wins!");
        } else {
            System.out.println(sane.get(0).name + " wins as the only sane cultist!");
        }
    }

    private List<Player> sanePlayers() {
        return players.stream().filter(p -> !p.isMad()).collect(Collectors.toList());
    }

    /** Lets the human pick from a list; bots pick the first with the most sanity. */
    private Player chooseVictim(Player caster) {
        List<Player> targets = sanePlayers();
        targets.remove(caster);
        if (!caster.human) {
            return targets.stream().reduce((a, b) -> b.sanity > a.sanity ? b : a).orElseThrow();
        }
        for (int i = 0; i < targets.size(); i++) {
            System.out.printf("  %d) %s [sanity: %d]%n", i + 1, targets.get(i).name, targets.get(i).sanity);
        }
        return targets.get(readInt("Choose a target", targets.size()) - 1);
    }

    /** Rolls the die and moves the tokens. */
    private void rollAndApply(Turn turn, Player roller) {
        Symbol symbol = Symbol.roll();
        System.out.printf("  > %s rolled: %s%n", roller.name, symbol.label);
        if (symbol == Symbol.EYE) {
            symbol = turn.caster().human && roller.human ? askForSymbol() : reroll(roller);
        }

        switch (symbol) {
            case YELLOW_SIGN -> loseToCthulhu(turn.opponentOf(roller));
            case TENTACLE -> steal(turn.caster(), turn.victim());
            case ELDER_SIGN -> recover(roller);
            default -> players.forEach(this::loseToCthulhu);
        }
    }

    private Symbol askForSymbol() {
        Symbol[] symbols = Symbol.values();
        for (int i = 0; i < 4; i++) {
            System.out.printf("  %d) %s%n", i + 1, symbols[i].label);
        }
        return symbols[readInt("Choose a symbol", 4) - 1];
    }

    private Symbol reroll(Player roller) {
        Symbol symbol;
        do {
            symbol = Symbol.roll();
            System.out.printf("  > %s re-rolled: %s%n", roller.name, symbol.label);
        } while (symbol == Symbol.EYE);
        return symbol;
    }

    private void loseToCthulhu(Player player) {
        if (!player.isMad()) {
            player.sanity--;
            pool++;
            System.out.printf("    %s loses 1 sanity to Cthulhu.%n", player.name);
        }
    }

    private void steal(Player caster, Player victim) {
        if (caster.isMad()) {
            loseToCthulhu(victim);
        } else if (!victim.isMad()) {
            victim.sanity--;
            caster.sanity++;
            System.out.printf("    %s takes 1 sanity from %s.%n", caster.name, victim.name);
        }
    }

    private void recover(Player player) {
        if (pool == 0) {
            System.out.println("    Cthulhu has no sanity to give.");
            return;
        }
        pool--;
        player.sanity++;
        System.out.printf("    %s recovers 1 sanity.%n", player.name);
    }

    /** Reads an integer from 1 to max, asking again on bad input. */
    private int readInt(String prompt, int max) {
        while (true) {
            System.out.printf("%s (1-%d): ", prompt, max);
            try {
                int value = Integer.parseInt(in.nextLine().trim());
                if (value >= 1 && value <= max) {
                    return value;
                }
                System.out.println("That number is out of range.");
            } catch (NumberFormatException e) {
                System.out.println("Please enter a whole number.");
            }
        }
    }

    private void printBoard() {
        System.out.println(DIVIDER);
        for (Player player : players) {
            System.out.printf("%-14s Sanity: %d%s%n", player.name, player.sanity, player.isMad() ? "  [MAD]" : "");
        }
        System.out.printf("%-14s Tokens: %d%n", "Cthulhu", pool);
        System.out.println(DIVIDER);
    }
}

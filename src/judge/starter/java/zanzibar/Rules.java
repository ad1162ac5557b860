/** The rules of Zanzibar. Fill in the three methods, and add any others that you like. */
public class Rules {
    /** The chips that each player holds when the game begins. */
    static int[] startingTokens(int players) {
        throw new UnsupportedOperationException("write startingTokens in Rules.java");
    }

    /** The number on each side of one die, as text. */
    static String[] dieFaces() {
        throw new UnsupportedOperationException("write dieFaces in Rules.java");
    }

    /**
     * Plays one round: everyone rolls, from table.first on in seat order, and chips move.
     * Each die is Integer.parseInt(table.roll()). After each roll but the last one allowed, ask table.rollsAgain().
     * Update table.tokens, and at the end table.gameOver and table.winners.
     */
    static void playTurn(Table table) {
        throw new UnsupportedOperationException("write playTurn in Rules.java");
    }
}

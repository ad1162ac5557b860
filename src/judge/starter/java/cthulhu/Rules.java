/** The rules of Cthulhu Dice. Fill in the three methods, and add any others that you like. */
public class Rules {
    /** What each player holds when the game begins. */
    static int[] startingTokens(int players) {
        throw new UnsupportedOperationException("write startingTokens in Rules.java");
    }

    /** All twelve sides, as "yellow_sign", "tentacle", "elder_sign", "cthulhu" or "eye". */
    static String[] dieFaces() {
        throw new UnsupportedOperationException("write dieFaces in Rules.java");
    }

    /**
     * Plays one attack and its counterattack. The caster is table.first.
     * Roll with table.roll(). Ask a human with table.chooseVictim() and table.chooseFace().
     * Update table.tokens and table.first, and at the end table.gameOver and table.winners.
     */
    static void playTurn(Table table) {
        throw new UnsupportedOperationException("write playTurn in Rules.java");
    }
}

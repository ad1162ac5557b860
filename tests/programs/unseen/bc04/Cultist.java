/** One player in the game. */
public class Cultist {
    private final String name;
    private final boolean human;
    private int tokens = 3;

    public Cultist(String name, boolean human) {
        this.name = name;
        this.human = human;
    }

    public String getName() {
        return name;
    }

    public boolean isHuman() {
        return human;
    }

    public int getTokens() {
        return tokens;
    }

    public boolean isSane() {
        return tokens > 0;
    }

    public void addToken() {
        tokens++;
    }

    public void removeToken() {
        if (tokens > 0) {
            tokens--;
        }
    }

    @Override
    public String toString() {
        return name + " has " + tokens + (tokens == 1 ? " token" : " tokens") + (isSane() ? "" : " and is MAD");
    }
}

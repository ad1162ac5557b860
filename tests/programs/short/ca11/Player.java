public class Player {
    private final String name;
    private int sanity = 3;

    public Player(String name) { this.name = name; }
    public int getSanity() { return sanity; }
    public boolean isSane() { return sanity > 0; }
    public void add() { sanity++; }
    public void remove() { if (sanity > 0) sanity--; }
    @Override
    public String toString() { return name; }
}

/**
 * One player in the game.
 */
public class Cultist
{
    private String name;
    private int sanity;
    private boolean human;

    public Cultist(String n, boolean h)
    {
        name = n;
        human = h;
        sanity = 3;
    }

    public String getName() { return name; }

    public void setName(String n) { name = n; }

    public int getSanity() { return sanity; }

    public void setSanity(int s) { sanity = s; }

    public boolean isHuman() { return human; }

    public boolean isMad() { return sanity == 0; }

    public void gain() { sanity++; }

    /**
     * @return true if there was a token to lose
     */
    public boolean lose()
    {
        if (sanity == 0)
        {
            return false;
        }
        sanity--;
        return true;
    }

    public void taunt()
    {
        // TODO extra credit
    }

    public String toString()
    {
        if (isMad())
        {
            return name + " [0] *mad*";
        }
        return name + " [" + sanity + "]";
    }
}

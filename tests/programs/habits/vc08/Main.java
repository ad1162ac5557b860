import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

class Cultist {
    private String name;
    private int tokens = 3;
    private boolean human;

    Cultist(String name, boolean human) {
        this.name = name;
        this.human = human;
    }

    String getName() { return name; }
    int getTokens() { return tokens; }
    void setTokens(int t) { tokens = t; }
    boolean isHuman() { return human; }
    boolean isMad() { return tokens == 0; }
    void gain() { tokens++; }

    boolean lose() {
        if (isMad()) return false;
        tokens--;
        return true;
    }

    public String toString() {
        return name + " [" + tokens + "]";
    }
}

public class Main {
    enum Face { YELLOW_SIGN, TENTACLE, ELDER_SIGN, CTHULHU, EYE }

    static ArrayList<Cultist> table = new ArrayList<>();
    static Random rng = new Random();
    static Scanner in = new Scanner(System.in);

    static int readInt(String prompt, int lo, int hi) {
        while (true) {
            System.out.print(prompt);
            try {
                int n = Integer.parseInt(in.nextLine().trim());
                if (n >= lo && n <= hi) return n;
            } catch (NumberFormatException e) {
                // ask again
            }
            System.out.println("Please type a number from " + lo + " to " + hi);
        }
    }

    static Face roll() {
        int n = rng.nextInt(12);
        if (n == 0) return Face.EYE;
        if (n == 1) return Face.CTHULHU;
        if (n == 2) return Face.ELDER_SIGN;
        if (n < 7) return Face.TENTACLE;
        return Face.YELLOW_SIGN;
    }

    static void cast(Cultist roller, Cultist caster, Cultist victim) {
        Face f = roll();
        System.out.println(roller.getName() + " rolls " + f);
        while (f == Face.EYE) {
            if (roller.isHuman()) {
                f = Face.values()[readInt("1 Yellow Sign / 2 Tentacle / 3 Elder Sign / 4 Cthulhu? ", 1, 4) - 1];
            } else {
                f = roll();
                System.out.println(roller.getName() + " re-rolls " + f);
            }
        }
        switch (f) {
            case YELLOW_SIGN:
                if (roller == caster) victim.lose();
                else caster.lose();
                break;
            case TENTACLE:
                if (victim.lose() && !caster.isMad()) caster.gain();
                break;
            case ELDER_SIGN:
                int held = 0;
                for (Cultist c : table) held += c.getTokens();
                if (held < 18) roller.gain();
                break;
            default:
                for (Cultist c : table) c.lose();
        }
        System.out.println(table);
    }

    static ArrayList<Cultist> sane() {
        ArrayList<Cultist> list = new ArrayList<>();
        for (Cultist c : table) {
            if (!c.isMad()) list.add(c);
        }
        return list;
    }

    public static void main(String[] args) {
        table.add(new Cultist("Player", true));
        table.add(new Cultist("Alice", false));
        table.add(new Cultist("Bob", false));
        table.add(new Cultist("Carol", false));

        int turn = rng.nextInt(4);
        System.out.println("Rolling to see who starts... " + table.get(turn).getName() + " goes first.");
        System.out.println(table);

        while (sane().size() > 1) {
            Cultist caster = table.get(turn % 4);
            ArrayList<Cultist> options = sane();
            options.remove(caster);
            Cultist victim = options.get(0);
            System.out.println();
            if (caster.isHuman()) {
                for (int i = 0; i < options.size(); i++) {
                    System.out.println((i + 1) + ": attack " + options.get(i).getName());
                }
                victim = options.get(readInt("Your choice: ", 1, options.size()) - 1);
            } else {
                for (Cultist c : options) {
                    if (c.getTokens() > victim.getTokens()) victim = c;
                }
            }
            System.out.println(caster.getName() + " casts at " + victim.getName());
            cast(caster, caster, victim);
            cast(victim, caster, victim);
            turn++;
        }

        if (sane().isEmpty()) {
            System.out.println("Cthulhu is the winner.");
        } else {
            System.out.println(sane().get(0).getName() + " is the winner.");
        }
    }
}

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

enum Face { YELLOW_SIGN, TENTACLE, ELDER_SIGN, CTHULHU, EYE }

class Die {
    private final Random random = new Random();

    Face roll() {
        int side = random.nextInt(12);
        if (side < 5) return Face.YELLOW_SIGN;
        if (side < 9) return Face.TENTACLE;
        if (side == 9) return Face.ELDER_SIGN;
        return side == 10 ? Face.CTHULHU : Face.EYE;
    }
}

abstract class Player {
    private final String name;
    private int sanity = 3;

    Player(String name) { this.name = name; }
    String getName() { return name; }
    int getSanity() { return sanity; }
    boolean isMad() { return sanity == 0; }
    void gain() { sanity++; }
    void lose() { if (sanity > 0) sanity--; }

    abstract Player chooseVictim(List<Player> table);
    abstract Face resolveEye(Die die);

    @Override
    public String toString() { return name + " [sanity=" + sanity + (isMad() ? ", mad]" : "]"); }
}

class HumanPlayer extends Player {
    private final Scanner in;

    HumanPlayer(String name, Scanner in) { super(name); this.in = in; }

    private int menu(String title, List<?> items) {
        System.out.println(title);
        for (int i = 0; i < items.size(); i++) System.out.println("  " + (i + 1) + ") " + items.get(i));
        while (true) {
            System.out.print("Selection: ");
            try {
                int n = Integer.parseInt(in.nextLine().trim());
                if (n >= 1 && n <= items.size()) return n - 1;
                System.out.println("Out of range.");
            } catch (NumberFormatException e) {
                System.out.println("Numbers only.");
            }
        }
    }

    Player chooseVictim(List<Player> table) {
        List<Player> options = new ArrayList<>();
        for (Player p : table) if (p != this && !p.isMad()) options.add(p);
        return options.get(menu("Select your victim:", options));
    }

    Face resolveEye(Die die) {
        List<Face> faces = List.of(Face.YELLOW_SIGN, Face.TENTACLE, Face.ELDER_SIGN, Face.CTHULHU);
        return faces.get(menu("Select a result:", faces));
    }
}

class ComputerPlayer extends Player {
    ComputerPlayer(String name) { super(name); }

    Player chooseVictim(List<Player> table) {
        Player best = null;
        for (int step = 1; step < table.size(); step++) {
            Player p = table.get((table.indexOf(this) + step) % table.size());
            if (best == null || p.getSanity() > best.getSanity()) best = p;
        }
        return best;
    }

    Face resolveEye(Die die) {
        Face face;
        do { face = die.roll(); } while (face == Face.EYE);
        return face;
    }
}

public class Main {
    private final List<Player> table = new ArrayList<>();
    private final Die die = new Die();

    private void roll(Player roller, Player caster, Player victim) {
        Face face = die.roll();
        System.out.println(roller.getName() + " rolled " + face + ".");
        if (face == Face.EYE) {
            face = roller.resolveEye(die);
            System.out.println("The eye becomes " + face + ".");
        }
        switch (face) {
            case YELLOW_SIGN -> (roller == caster ? victim : caster).lose();
            case TENTACLE -> {
                if (!victim.isMad() && !caster.isMad()) caster.gain();
                victim.lose();
            }
            case ELDER_SIGN -> {
                if (table.stream().mapToInt(Player::getSanity).sum() < 18) roller.gain();
            }
            default -> table.forEach(Player::lose);
        }
    }

    private void play() {
        List<Player> sane = table;
        for (int turn = 0; sane.size() > 1; turn++) {
            Player caster = table.get(turn % table.size());
            System.out.println("\n== Turn " + (turn + 1) + ": " + caster.getName() + " ==");
            Player victim = caster.chooseVictim(table);
            System.out.println(caster.getName() + " targets " + victim.getName() + ".");
            roll(caster, caster, victim);
            roll(victim, caster, victim);
            table.forEach(System.out::println);
            sane = table.stream().filter(p -> !p.isMad()).toList();
        }
        System.out.println("Winner: " + (sane.isEmpty() ? "Cthulhu" : sane.get(0).getName()));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter your name: ");
        Main game = new Main();
        game.table.add(new HumanPlayer(in.nextLine(), in));
        for (String name : new String[] {"Armitage", "Carter", "Pickman"}) game.table.add(new ComputerPlayer(name));
        game.table.forEach(System.out::println);
        game.play();
    }
}

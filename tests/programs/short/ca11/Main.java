import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    private final Scanner in = new Scanner(System.in);
    private final List<Player> players = new ArrayList<>();
    private final Die die = new Die();

    private <T> T choose(String what, List<T> options) {
        while (true) {
            for (int i = 0; i < options.size(); i++) System.out.println(" (" + (i + 1) + ") " + options.get(i));
            System.out.print("Select " + what + ": ");
            try {
                return options.get(Integer.parseInt(in.nextLine().trim()) - 1);
            } catch (NumberFormatException | IndexOutOfBoundsException e) {
                System.out.println("That is not an option.");
            }
        }
    }

    private void roll(Player roller, Player caster, Player victim) {
        boolean human = roller == players.get(0);
        if (human) {
            System.out.print("Hit ENTER to throw the die");
            in.nextLine();
        }
        Face face;
        do {
            face = die.roll();
            System.out.println(">> " + roller + ": " + face);
        } while (face == Face.EYE && !human);
        if (face == Face.EYE) face = choose("a symbol", List.of(Face.values()).subList(0, 4));
        switch (face) {
            case YELLOW_SIGN -> (roller == caster ? victim : caster).remove();
            case TENTACLE -> {
                if (victim.isSane() && caster.isSane()) caster.add();
                victim.remove();
            }
            case ELDER_SIGN -> {
                if (players.stream().mapToInt(Player::getSanity).sum() < 18) roller.add();
            }
            default -> players.forEach(Player::remove);
        }
    }

    private void board() {
        for (Player p : players) System.out.printf("%12s [%s]%n", p, "o ".repeat(p.getSanity()).trim());
        System.out.println();
    }

    private void start() {
        System.out.print("Name: ");
        players.add(new Player(in.nextLine()));
        for (String n : new String[] {"HAL", "GLaDOS", "Skynet"}) players.add(new Player(n));
        board();
        List<Player> sane = players;
        for (int seat = 0; sane.size() > 1; seat = (seat + 1) % 4) {
            Player caster = players.get(seat);
            List<Player> targets = new ArrayList<>();
            for (int step = 1; step < 4; step++) {
                Player p = players.get((seat + step) % 4);
                if (p.isSane()) targets.add(p);
            }
            Player victim = targets.get(0);
            for (Player p : targets) {
                if (p.getSanity() > victim.getSanity()) victim = p;
            }
            if (seat == 0) victim = choose("a victim", targets);
            System.out.println(caster + " goes after " + victim + "!");
            roll(caster, caster, victim);
            if (caster.isSane()) roll(victim, caster, victim);
            board();
            sane = players.stream().filter(Player::isSane).toList();
        }
        System.out.println(sane.isEmpty() ? "Cthulhu devours everyone and wins!" : "Congratulations " + sane.get(0) + ", you win!");
    }

    public static void main(String[] args) {
        new Main().start();
    }
}

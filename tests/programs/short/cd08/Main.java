import java.util.*;
import java.util.concurrent.ThreadLocalRandom;

public class Main {
    static class Player {
        String name;
        int sanity = 3;

        Player(String name) { this.name = name; }

        public String toString() { return name + "(" + sanity + ")"; }
    }

    static final String[] FACES = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
    static final List<Player> all = List.of(new Player("Me"), new Player("Howard"), new Player("Sonia"), new Player("August"));
    static final Scanner keyboard = new Scanner(System.in);
    static int pool = 6;

    static int menu(String title, List<?> items) {
        while (true) {
            System.out.println(title);
            for (int i = 0; i < items.size(); i++) System.out.println(" [" + i + "] " + items.get(i));
            try {
                int n = Integer.parseInt(keyboard.nextLine().trim());
                if (n >= 0 && n < items.size()) return n;
            } catch (NumberFormatException e) {
                System.out.println("Numbers only please.");
            }
        }
    }

    static void toPool(Player p) {
        if (p.sanity > 0) { p.sanity--; pool++; }
    }

    static void fromPool(Player p) {
        if (pool > 0) { p.sanity++; pool--; }
    }

    static void roll(Player roller, Player caster, Player victim) {
        int face;
        do {
            int n = ThreadLocalRandom.current().nextInt(1, 13);
            face = n < 6 ? 0 : n < 10 ? 1 : n - 8;
            System.out.printf("%s: d12 = %d (%s)%n", roller.name, n, FACES[face]);
        } while (face == 4 && roller != all.get(0));
        if (face == 4) face = menu("Select a result", Arrays.asList(FACES).subList(0, 4));
        if (face == 0) toPool(roller == caster ? victim : caster);
        if (face == 1 && victim.sanity > 0) {
            toPool(victim);
            if (caster.sanity > 0) fromPool(caster);
        }
        if (face == 2) fromPool(roller);
        if (face == 3) all.forEach(Main::toPool);
    }

    public static void main(String[] args) {
        List<Player> sane = all;
        System.out.println(all + " pool " + pool);
        for (int turn = 0; sane.size() > 1; turn++) {
            Player caster = all.get(turn % 4);
            List<Player> options = new ArrayList<>();
            for (int k = 1; k < 4; k++) {
                Player p = all.get((turn + k) % 4);
                if (p.sanity > 0) options.add(p);
            }
            Player victim = options.get(0);
            if (turn % 4 == 0) {
                victim = options.get(menu("Select a victim", options));
            } else {
                for (Player p : options) if (p.sanity > victim.sanity) victim = p;
            }
            System.out.println(victim.name + " is attacked by " + caster.name);
            roll(caster, caster, victim);
            roll(victim, caster, victim);
            System.out.println(all + " pool " + pool + "\n");
            sane = all.stream().filter(p -> p.sanity > 0).toList();
        }
        System.out.println("Champion = " + (sane.isEmpty() ? "Cthulhu" : sane.get(0).name));
    }
}

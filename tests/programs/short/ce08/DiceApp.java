import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.security.SecureRandom;

public class DiceApp {
    static final String[] SYMBOL = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
    static final int[] WEIGHT = {5, 4, 1, 1, 1};
    static final SecureRandom RNG = new SecureRandom();
    static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in));
    // index 0 is Cthulhu, 1 to 4 are the players
    static final int[] HELD = {6, 3, 3, 3, 3};

    static int draw() {
        int ticket = RNG.nextInt(12);
        int i = 0;
        while (ticket >= WEIGHT[i]) ticket -= WEIGHT[i++];
        return i;
    }

    static int ask(String text, String keys) throws IOException {
        while (true) {
            System.out.print(text);
            String line = IN.readLine().trim().toUpperCase();
            if (line.length() == 1 && keys.contains(line)) return keys.indexOf(line);
        }
    }

    static void give(int from, int to) {
        if (HELD[from] > 0) {
            HELD[from]--;
            HELD[to]++;
        }
    }

    static void step(int roller, int caster, int victim) throws IOException {
        int s;
        do {
            s = draw();
            System.out.println("Mage-" + roller + " draws the symbol " + SYMBOL[s]);
            if (s == 4 && roller == 1) s = ask("First letter of Yellow/Tentacle/Elder/Cthulhu: ", "YTEC");
        } while (s == 4);
        switch (s) {
            case 0: give(roller == caster ? victim : caster, 0); break;
            case 1: give(victim, HELD[caster] > 0 ? caster : 0); break;
            case 2: give(0, roller); break;
            default: for (int p = 1; p <= 4; p++) give(p, 0);
        }
    }

    public static void main(String[] args) throws IOException {
        System.out.println("Mage-1 is you.");
        for (int caster = 1; ; caster = caster % 4 + 1) {
            StringBuilder bar = new StringBuilder();
            int sane = 0, who = 0;
            for (int p = 1; p <= 4; p++) {
                bar.append("Mage-").append(p).append(": ").append(HELD[p]).append("; ");
                if (HELD[p] > 0) { sane++; who = p; }
            }
            System.out.println(bar.append("Cthulhu: ").append(HELD[0]).append("/18"));
            if (sane < 2) {
                System.out.println(sane == 1 ? "Mage-" + who + " survives with sanity intact!" : "Nobody survives. Cthulhu reigns!");
                break;
            }
            int victim = caster % 4 + 1;
            if (caster == 1) {
                do victim = 2 + ask("Enchant which sane mage, 2-4? ", "234");
                while (HELD[victim] == 0);
            } else {
                for (int p = victim; p != caster; p = p % 4 + 1)
                    if (HELD[p] > HELD[victim]) victim = p;
            }
            System.out.println("\nMage-" + caster + " enchants Mage-" + victim);
            step(caster, caster, victim);
            if (HELD[victim] > 0) step(victim, caster, victim);
        }
    }
}

package cthulhu;

import java.util.*;

public class Game {
    static final String[] COLORS = {"Red", "Blue", "Green", "Purple"};
    static int[] sanity = new int[4];
    static ArrayList<String> die = new ArrayList<String>();
    static Scanner scan = new Scanner(System.in);

    public static void main(String[] args) throws InterruptedException {
        die.addAll(Collections.nCopies(5, "Yellow Sign"));
        die.addAll(Collections.nCopies(4, "Tentacle"));
        die.addAll(Arrays.asList("Elder Sign", "Cthulhu", "Eye"));
        Arrays.fill(sanity, 3);
        System.out.print("Do you want instructions? (Y/N): ");
        if (scan.next().equalsIgnoreCase("y")) {
            System.out.println("Take turns attacking each other. The last sane player wins.");
            System.out.println("If everyone goes mad then Cthulhu wins.");
        }
        System.out.println("You are playing as Red.");
        scoreboard();
        int current = 0;
        boolean over = false;
        while (!over) {
            int victim = current == 0 ? humanPick() : aiPick(current);
            boolean mad = sanity[current] == 0;
            System.out.println(COLORS[victim] + " is attacked by " + COLORS[current] + (mad ? " (mad)" : ""));
            go(current, victim, current, victim);
            if (!mad) {
                go(victim, current, current, victim);
            }
            scoreboard();
            Thread.sleep(100);
            int count = 0;
            String name = "Cthulhu";
            for (int i = 0; i < 4; i++) {
                if (sanity[i] > 0) {
                    count++;
                    name = COLORS[i];
                }
            }
            if (count <= 1) {
                System.out.println("*** " + name.toUpperCase() + " WINS ***");
                over = true;
            }
            current = (current + 1) % 4;
        }
    }

    static void scoreboard() {
        String line = "SCORE:";
        for (int i = 0; i < 4; i++) line += "  " + COLORS[i] + " " + (sanity[i] == 0 ? "MAD" : "" + sanity[i]);
        System.out.println(line + "\n");
    }

    static int humanPick() {
        while (true) {
            System.out.print("Attack [B]lue, [G]reen or [P]urple? ");
            int i = "RBGP".indexOf(scan.next().toUpperCase().charAt(0));
            if (i > 0 && sanity[i] > 0) return i;
            System.out.println("Pick an opponent who is still sane.");
        }
    }

    static int aiPick(int me) {
        int best = -1, most = 0;
        for (int i = 0; i < 4; i++) {
            if (i != me && sanity[i] > most) {
                most = sanity[i];
                best = i;
            }
        }
        return best;
    }

    static void go(int roller, int target, int caster, int victim) {
        String face;
        do {
            Collections.shuffle(die);
            face = die.get(0);
        } while (face.equals("Eye") && roller != 0);
        System.out.println("The die shows " + face + " for " + COLORS[roller]);
        while (face.equals("Eye")) {
            System.out.print("Wild! Type yellow, tentacle, elder or cthulhu: ");
            String word = scan.next().toLowerCase();
            for (String f : new String[] {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"}) {
                if (f.toLowerCase().startsWith(word)) face = f;
            }
        }
        if (face.equals("Yellow Sign") && sanity[target] > 0) sanity[target]--;
        if (face.equals("Tentacle") && sanity[victim] > 0) {
            sanity[victim]--;
            if (sanity[caster] > 0) sanity[caster]++;
        }
        if (face.equals("Elder Sign") && Arrays.stream(sanity).sum() < 18) sanity[roller]++;
        if (face.equals("Cthulhu")) {
            for (int p = 0; p < 4; p++) sanity[p] = Math.max(0, sanity[p] - 1);
        }
    }
}

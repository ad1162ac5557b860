import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Game {
    private final Scanner scan = new Scanner(System.in);
    private final List<String> sides = new ArrayList<>();
    private final String[] names = {"", "Dr. Munoz", "Dr. Willett", "Dr. Halsey"};
    private final int[] mind = {3, 3, 3, 3};

    private int readChoice(String question) {
        System.out.println(question);
        while (!scan.hasNextInt()) scan.next();
        return scan.nextInt();
    }

    private String roll(int p) {
        Collections.shuffle(sides);
        String top = sides.get(0);
        System.out.println("   ..." + top + " comes up for " + names[p]);
        if (!top.equals("Eye")) return top;
        if (p > 0) return roll(p);
        int n = 0;
        while (n < 1 || n > 4) n = readChoice("What should it be? Yellow Sign(1) Tentacle(2) Elder Sign(3) Cthulhu(4)");
        return new String[] {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"}[n - 1];
    }

    private void resolve(int roller, int caster, int victim) {
        String face = roll(roller);
        int enemy = caster + victim - roller;
        if (face.equals("Yellow Sign")) {
            if (mind[enemy] > 0) mind[enemy]--;
        } else if (face.equals("Tentacle")) {
            if (mind[victim] == 0) return;
            mind[victim]--;
            if (mind[caster] > 0) mind[caster]++;
        } else if (face.equals("Elder Sign")) {
            if (mind[0] + mind[1] + mind[2] + mind[3] < 18) mind[roller]++;
        } else {
            for (int i = 0; i < 4; i++) if (mind[i] > 0) mind[i]--;
        }
    }

    private void run() {
        sides.addAll(Collections.nCopies(5, "Yellow Sign"));
        sides.addAll(Collections.nCopies(4, "Tentacle"));
        Collections.addAll(sides, "Elder Sign", "Cthulhu", "Eye");
        System.out.println("Please enter your name:");
        names[0] = scan.nextLine();
        for (int caster = 0; ; caster = (caster + 1) % 4) {
            int sane = 0;
            String winner = "Cthulhu";
            for (int i = 0; i < 4; i++) {
                System.out.printf("%-12s %d token(s)%n", names[i], mind[i]);
                if (mind[i] > 0) { sane++; winner = names[i]; }
            }
            if (sane <= 1) {
                System.out.println("All hail " + winner + "!");
                return;
            }
            int victim = 0;
            if (caster == 0) {
                while (victim < 1 || victim > 3 || mind[victim] == 0)
                    victim = readChoice("Pick on whom? Munoz(1) Willett(2) Halsey(3)");
            } else {
                for (int i = 1; i < 4; i++) if (i != caster && mind[i] > mind[victim]) victim = i;
            }
            System.out.println(names[caster] + " picks on " + names[victim]);
            resolve(caster, caster, victim);
            if (mind[caster] > 0) resolve(victim, caster, victim);
        }
    }

    public static void main(String[] args) {
        new Game().run();
    }
}

import java.util.Arrays;
import java.util.Scanner;

public class CthulhuDice {
    enum Face { YELLOW_SIGN, TENTACLE, ELDER_SIGN, CTHULHU, EYE }

    static int[] tokens = {3, 3, 3, 3};
    static Scanner in = new Scanner(System.in);

    static String name(int p) {
        return "Player " + (char) ('A' + p);
    }

    static Face roll(int p) {
        int n = (int) (Math.random() * 12) + 1;
        Face f = n <= 5 ? Face.YELLOW_SIGN : n <= 9 ? Face.TENTACLE : Face.values()[n - 8];
        System.out.println(name(p) + " rolled " + f);
        return f;
    }

    static void play(int roller, int caster, int victim) {
        Face f = roll(roller);
        while (f == Face.EYE) {
            if (roller != 0) {
                f = roll(roller);
            } else {
                System.out.print("1=YELLOW_SIGN 2=TENTACLE 3=ELDER_SIGN 4=CTHULHU > ");
                String s = in.nextLine().trim();
                if (s.matches("[1-4]")) f = Face.values()[Integer.parseInt(s) - 1];
            }
        }
        switch (f) {
            case YELLOW_SIGN -> {
                int target = roller == caster ? victim : caster;
                if (tokens[target] > 0) tokens[target]--;
            }
            case TENTACLE -> {
                if (tokens[victim] > 0) {
                    tokens[victim]--;
                    if (tokens[caster] > 0) tokens[caster]++;
                }
            }
            case ELDER_SIGN -> {
                if (Arrays.stream(tokens).sum() < 18) tokens[roller]++;
            }
            default -> {
                for (int i = 0; i < 4; i++) tokens[i] = Math.max(0, tokens[i] - 1);
            }
        }
        System.out.println("Sanity: " + Arrays.toString(tokens));
    }

    static int pick(int caster) {
        while (caster == 0) {
            System.out.print("Letter of the player to attack (B, C, D) > ");
            String s = in.nextLine().trim().toUpperCase();
            if (s.matches("[B-D]") && tokens[s.charAt(0) - 'A'] > 0) return s.charAt(0) - 'A';
            System.out.println("Can't attack that one.");
        }
        int best = -1;
        for (int i = 0; i < 4; i++) {
            if (i != caster && (best < 0 || tokens[i] > tokens[best])) best = i;
        }
        return best;
    }

    public static void main(String[] args) {
        System.out.println("You are Player A. Sanity: " + Arrays.toString(tokens));
        int caster = 0;
        while (Arrays.stream(tokens).filter(t -> t > 0).count() > 1) {
            int victim = pick(caster);
            System.out.println("\n" + name(caster) + " vs " + name(victim));
            play(caster, caster, victim);
            if (tokens[victim] > 0) play(victim, caster, victim);
            caster = (caster + 1) % 4;
        }
        String winner = "Cthulhu";
        for (int i = 0; i < 4; i++) {
            if (tokens[i] > 0) winner = name(i);
        }
        System.out.println("WINNER: " + winner);
    }
}

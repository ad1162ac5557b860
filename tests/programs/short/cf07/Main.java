import java.util.*;

public class Main {
    static Scanner in = new Scanner(System.in);
    static Random rng = new Random();
    static int[] tok = {3, 3, 3, 3};
    static String[] name = {"Human", "AI-1", "AI-2", "AI-3"};
    static String[] face = {"YELLOW_SIGN", "TENTACLE", "ELDER_SIGN", "CTHULHU", "EYE"};

    static void roll(int who, int caster, int victim) {
        int f;
        do {
            int n = rng.nextInt(12);
            f = n < 5 ? 0 : n < 9 ? 1 : n - 7;
            System.out.println(name[who] + " rolls " + face[f]);
        } while (f == 4 && who != 0);
        while (f < 0 || f > 3) {
            System.out.print("Pick a face (0 Yellow Sign, 1 Tentacle, 2 Elder Sign, 3 Cthulhu): ");
            f = in.nextInt();
        }
        int target = who == caster ? victim : caster;
        if (f == 0) {
            tok[target] = Math.max(0, tok[target] - 1);
        } else if (f == 1 && tok[victim] > 0) {
            tok[victim]--;
            if (tok[caster] > 0) tok[caster]++;
        } else if (f == 2 && Arrays.stream(tok).sum() < 18) {
            tok[who]++;
        } else if (f == 3) {
            for (int i = 0; i < 4; i++) tok[i] = Math.max(0, tok[i] - 1);
        }
    }

    public static void main(String[] args) {
        for (int c = 0; ; c = (c + 1) % 4) {
            int alive = 0;
            String winner = "Cthulhu";
            System.out.printf("%n%8s%8s%8s%8s%n", name[0], name[1], name[2], name[3]);
            for (int i = 0; i < 4; i++) {
                System.out.printf("%8d", tok[i]);
                if (tok[i] > 0) { alive++; winner = name[i]; }
            }
            System.out.println();
            if (alive <= 1) {
                System.out.println("Winner: " + winner);
                break;
            }
            int v = -1;
            if (c == 0) {
                while (v < 1 || v > 3 || tok[v] == 0) {
                    System.out.print("Which AI will you attack? (1, 2, 3): ");
                    v = in.nextInt();
                }
            } else {
                for (int i = 0; i < 4; i++)
                    if (i != c && (v < 0 || tok[i] > tok[v])) v = i;
            }
            System.out.println(name[c] + " -> " + name[v]);
            roll(c, c, v);
            System.out.println("Counterattack:");
            roll(v, c, v);
        }
    }
}

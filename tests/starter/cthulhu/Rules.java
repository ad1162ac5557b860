import java.util.Arrays;
import java.util.stream.IntStream;

/** Cthulhu Dice, with mad_caster: spared. */
public class Rules {
    static int[] startingTokens(int players) {
        return IntStream.range(0, players).map(player -> 3).toArray();
    }

    static String[] dieFaces() {
        return ("yellow_sign ".repeat(5) + "tentacle ".repeat(4) + "elder_sign cthulhu eye").split(" ");
    }

    static void strike(Table table, int roller, int target) {
        int[] held = table.tokens;
        int caster = table.first;
        int victim = roller == caster ? target : roller;
        String face = table.roll();
        while (face.equals("eye")) {
            face = table.isHuman(roller) ? table.chooseFace() : table.roll();
        }
        if (face.equals("yellow_sign")) {
            held[target] = Math.max(0, held[target] - 1);
        } else if (face.equals("tentacle") && held[victim] > 0) {
            held[victim]--;
            held[caster] += Integer.signum(held[caster]);
        } else if (face.equals("elder_sign") && Arrays.stream(held).sum() < 18) {
            held[roller]++;
        } else if (face.equals("cthulhu")) {
            Arrays.setAll(held, player -> Math.max(0, held[player] - 1));
        }
    }

    static void playTurn(Table table) {
        int[] held = table.tokens;
        int caster = table.first;
        int victim = table.isHuman(caster)
                ? table.chooseVictim()
                : IntStream.range(0, held.length)
                        .filter(player -> player != caster)
                        .reduce((best, player) -> held[player] > held[best] ? player : best)
                        .getAsInt();
        strike(table, caster, victim);
        if (held[caster] > 0) {
            strike(table, victim, caster);
        }
        IntStream.range(0, held.length).filter(player -> held[player] > 0).forEach(table.winners::add);
        table.gameOver = table.winners.size() < 2;
        table.first = (caster + 1) % held.length;
    }
}

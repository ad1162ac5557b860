import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class Main {
    enum Glyph {
        YELLOW("Yellow Sign", 5), TENTACLE("Tentacle", 4), ELDER("Elder Sign", 1), CTHULHU("Cthulhu", 1), EYE("Eye", 1);

        final String title;
        final int weight;

        Glyph(String title, int weight) { this.title = title; this.weight = weight; }

        static Glyph roll() {
            int ticket = ThreadLocalRandom.current().nextInt(12);
            for (Glyph g : values()) if ((ticket -= g.weight) < 0) return g;
            throw new AssertionError();
        }
    }

    record Duel(int caster, int victim) {
        int opponentOf(int seat) { return seat == caster ? victim : caster; }
    }

    static final List<String> NAMES = List.of("Mortal", "Dagon", "Hastur", "Byakhee");
    static final int[] marbles = {3, 3, 3, 3};
    static final Scanner IN = new Scanner(System.in);

    static String read(String prompt) {
        System.out.print(prompt + " :: ");
        return IN.nextLine().strip();
    }

    static boolean drain(int seat) {
        if (marbles[seat] == 0) return false;
        marbles[seat]--;
        return true;
    }

    static Duel declare(int caster) {
        var rivals = IntStream.range(1, 4).map(i -> (caster + i) % 4).filter(s -> marbles[s] > 0).boxed().toList();
        if (caster != 0) {
            var ranked = rivals.stream().sorted(Comparator.comparingInt(s -> -marbles[s])).toList();
            return new Duel(caster, ranked.get(0));
        }
        while (true) {
            var typed = read("Name your victim " + rivals.stream().map(NAMES::get).toList());
            for (int s : rivals) if (NAMES.get(s).equalsIgnoreCase(typed)) return new Duel(caster, s);
            System.out.println("No such sane rival.");
        }
    }

    static Glyph glyphFor(int seat) {
        var glyph = Glyph.roll();
        System.out.printf("    %s draws <%s>%n", NAMES.get(seat), glyph.title);
        if (glyph != Glyph.EYE) return glyph;
        if (seat != 0) return glyphFor(seat);
        String typed;
        do typed = read("1 Yellow Sign / 2 Tentacle / 3 Elder Sign / 4 Cthulhu"); while (!typed.matches("[1-4]"));
        return Glyph.values()[Integer.parseInt(typed) - 1];
    }

    static void strike(Duel duel, int roller) {
        switch (glyphFor(roller)) {
            case YELLOW -> drain(duel.opponentOf(roller));
            case TENTACLE -> { if (drain(duel.victim()) && marbles[duel.caster()] > 0) marbles[duel.caster()]++; }
            case ELDER -> { if (Arrays.stream(marbles).sum() < 18) marbles[roller]++; }
            default -> IntStream.range(0, 4).forEach(Main::drain);
        }
    }

    static List<String> sane() {
        return IntStream.range(0, 4).filter(s -> marbles[s] > 0).mapToObj(NAMES::get).toList();
    }

    static void report() {
        System.out.println(IntStream.range(0, 4).mapToObj(s -> NAMES.get(s) + ": " + marbles[s])
                .collect(Collectors.joining(", ", "Sanity { ", " }\n")));
    }

    public static void main(String[] args) {
        System.out.println("""
                 /(;,;)\\   C T H U L H U   D I C E
                You are the Mortal. Keep your marbles.
                """);
        report();
        for (int caster = 0; sane().size() > 1; caster = (caster + 1) % 4) {
            var duel = declare(caster);
            System.out.printf("%s challenges %s%n", NAMES.get(caster), NAMES.get(duel.victim()));
            strike(duel, duel.caster());
            strike(duel, duel.victim());
            report();
        }
        System.out.println("Victory: " + sane().stream().findFirst().orElse("Cthulhu"));
    }
}

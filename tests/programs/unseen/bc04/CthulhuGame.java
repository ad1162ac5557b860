import java.util.ArrayList;
import java.util.Scanner;

/** Runs one game of Cthulhu Dice. */
public class CthulhuGame {
    private final ArrayList<Cultist> table = new ArrayList<>();
    private final Die die = new Die();
    private final Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        new CthulhuGame().run();
    }

    public CthulhuGame() {
        table.add(new Cultist("Human", true));
        table.add(new Cultist("Red", false));
        table.add(new Cultist("Green", false));
        table.add(new Cultist("Blue", false));
    }

    public void run() {
        System.out.println("*** Cthulhu Dice ***");
        printScores();
        int seat = 0;
        while (stillSane().size() > 1) {
            Cultist caster = table.get(seat);
            Cultist victim = caster.isHuman() ? askForVictim(caster) : strongestAfter(seat);

            System.out.println(caster.getName() + " casts a curse on " + victim.getName() + ".");
            apply(throwDie(caster), caster, victim, true);

            // a victim who has just gone mad is in no state to answer
            if (victim.isSane()) {
                System.out.println(victim.getName() + " responds.");
                apply(throwDie(victim), caster, victim, false);
            } else {
                System.out.println(victim.getName() + " has gone mad and cannot respond.");
            }
            printScores();
            seat = (seat + 1) % table.size();
        }

        if (stillSane().isEmpty()) {
            System.out.println("Nobody is sane. The winner is Cthulhu.");
        } else {
            System.out.println("The winner is " + stillSane().get(0).getName() + ".");
        }
    }

    private ArrayList<Cultist> stillSane() {
        ArrayList<Cultist> result = new ArrayList<>();
        for (Cultist c : table) {
            if (c.isSane()) {
                result.add(c);
            }
        }
        return result;
    }

    private Cultist askForVictim(Cultist me) {
        ArrayList<String> names = new ArrayList<>();
        for (Cultist c : stillSane()) {
            if (c != me) {
                names.add(c.getName());
            }
        }
        while (true) {
            System.out.print("Type the name of your victim " + names + ": ");
            String answer = keyboard.nextLine().trim();
            for (Cultist c : stillSane()) {
                if (c != me && c.getName().equalsIgnoreCase(answer)) {
                    return c;
                }
            }
            System.out.println("That is not one of the choices.");
        }
    }

    /** Goes round the table from the caster and finds the first with the most tokens. */
    private Cultist strongestAfter(int seat) {
        Cultist best = table.get((seat + 1) % table.size());
        for (int step = 2; step < table.size(); step++) {
            Cultist other = table.get((seat + step) % table.size());
            if (other.getTokens() > best.getTokens()) {
                best = other;
            }
        }
        return best;
    }

    private String throwDie(Cultist roller) {
        String side;
        do {
            side = die.roll();
            System.out.println("The die shows: " + side);
        } while (side.equals("Eye") && !roller.isHuman());

        while (side.equals("Eye")) {
            System.out.print("Which result do you want (yellow, tentacle, elder, cthulhu)? ");
            switch (keyboard.nextLine().trim().toLowerCase()) {
                case "yellow", "yellow sign" -> side = "Yellow Sign";
                case "tentacle" -> side = "Tentacle";
                case "elder", "elder sign" -> side = "Elder Sign";
                case "cthulhu" -> side = "Cthulhu";
                default -> System.out.println("I did not understand that.");
            }
        }
        return side;
    }

    private void apply(String side, Cultist caster, Cultist victim, boolean attack) {
        Cultist roller = attack ? caster : victim;
        Cultist target = attack ? victim : caster;

        if (side.equals("Yellow Sign")) {
            target.removeToken();
        } else if (side.equals("Tentacle")) {
            if (victim.isSane()) {
                victim.removeToken();
                if (caster.isSane()) {
                    caster.addToken();
                }
            }
        } else if (side.equals("Elder Sign")) {
            int held = 0;
            for (Cultist c : table) {
                held += c.getTokens();
            }
            if (held < 18) {
                roller.addToken();
            }
        } else {
            for (Cultist c : table) {
                c.removeToken();
            }
        }
    }

    private void printScores() {
        System.out.println();
        for (Cultist c : table) {
            System.out.println("    " + c);
        }
        System.out.println();
    }
}

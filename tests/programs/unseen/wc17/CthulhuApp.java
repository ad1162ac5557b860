import java.util.Random;
import java.util.Scanner;

enum Symbol {
    YELLOW_SIGN, TENTACLE, ELDER_SIGN, CTHULHU, EYE
}

class Die {
    private Random random = new Random();

    public Symbol roll() {
        switch (random.nextInt(12)) {
            case 0:
                return Symbol.ELDER_SIGN;
            case 1:
                return Symbol.CTHULHU;
            case 2:
                return Symbol.EYE;
            case 3: case 4: case 5: case 6:
                return Symbol.TENTACLE;
            default:
                return Symbol.YELLOW_SIGN;
        }
    }
}

class Investigator {
    String title;
    int marbles = 3;

    Investigator(String title) {
        this.title = title;
    }
}

public class CthulhuApp {
    private Scanner sc = new Scanner(System.in);
    private Die die = new Die();
    private Investigator[] team;
    private int supply;

    public static void main(String[] args) {
        new CthulhuApp().mainMenu();
    }

    private void mainMenu() {
        String option = "";
        while (!option.equals("Q")) {
            System.out.println("\n##### MAIN MENU #####");
            System.out.println("P - Play");
            System.out.println("H - Help");
            System.out.println("S - Stats");
            System.out.println("Q - Quit");
            System.out.print("Option: ");
            option = sc.nextLine().trim().toUpperCase();
            switch (option) {
                case "P" -> play();
                case "H" -> help();
                case "S" -> stats();
                case "Q" -> System.out.println("Goodbye!");
                default -> System.out.println("Unknown option");
            }
        }
    }

    private void help() {
        System.out.println("Four investigators start with 3 sanity each. You are the Detective.");
        System.out.println("Choose somebody, roll the die, and hope they roll badly in return.");
        System.out.println("Mad investigators can attack but can't be picked.");
        System.out.println("Be the only one with sanity at the end of a turn to win.");
    }

    private void stats() {
        System.out.println("Coming soon");
    }

    private int readInt(String prompt) {
        while (true) {
            System.out.print(prompt);
            try {
                return Integer.parseInt(sc.nextLine().trim());
            } catch (NumberFormatException e) {
                System.out.println("That's not a number");
            }
        }
    }

    private void play() {
        team = new Investigator[] { new Investigator("Detective"), new Investigator("Doctor"),
                new Investigator("Reporter"), new Investigator("Sailor") };
        supply = 18 - 3 * team.length;
        display();

        for (int turn = 0; ; turn++) {
            Investigator caster = team[turn % 4];
            Investigator victim = selectVictim(caster);
            System.out.printf("%nThe %s attacks the %s%n", caster.title, victim.title);
            act(caster, caster, victim);
            System.out.printf("The %s counterattacks%n", victim.title);
            act(victim, caster, victim);
            display();

            int sane = 0;
            String winner = "Cthulhu";
            for (Investigator inv : team) {
                if (inv.marbles > 0) {
                    sane++;
                    winner = "The " + inv.title;
                }
            }
            if (sane < 2) {
                System.out.println("*** " + winner + " wins! ***");
                return;
            }
        }
    }

    private void display() {
        for (int i = 0; i < team.length; i++) {
            System.out.printf("  (%d) %-10s sanity %2d%n", i + 1, team[i].title, team[i].marbles);
        }
    }

    private Investigator selectVictim(Investigator caster) {
        if (caster == team[0]) {
            int n = readInt("Victim number: ");
            while (n < 2 || n > 4 || team[n - 1].marbles == 0) {
                System.out.println("You need another investigator who is still sane");
                n = readInt("Victim number: ");
            }
            return team[n - 1];
        }
        Investigator top = team[0];
        for (Investigator inv : team) {
            if (inv != caster && inv.marbles > top.marbles) {
                top = inv;
            }
        }
        return top;
    }

    private void toSupply(Investigator inv) {
        if (inv.marbles > 0) {
            inv.marbles--;
            supply++;
        }
    }

    private void act(Investigator roller, Investigator caster, Investigator victim) {
        Symbol s;
        do {
            s = die.roll();
            System.out.println("> " + roller.title + " rolled " + s);
        } while (s == Symbol.EYE && roller != team[0]);

        while (s == Symbol.EYE) {
            int n = readInt("1 YELLOW_SIGN, 2 TENTACLE, 3 ELDER_SIGN, 4 CTHULHU. Symbol number: ");
            if (n >= 1 && n <= 4) {
                s = Symbol.values()[n - 1];
            }
        }

        if (s == Symbol.YELLOW_SIGN) {
            toSupply(roller == caster ? victim : caster);
        } else if (s == Symbol.TENTACLE) {
            if (caster.marbles == 0) {
                toSupply(victim);
            } else if (victim.marbles > 0) {
                victim.marbles--;
                caster.marbles++;
            }
        } else if (s == Symbol.ELDER_SIGN) {
            if (supply > 0) {
                supply--;
                roller.marbles++;
            }
        } else {
            toSupply(caster);
            toSupply(victim);
        }
    }
}

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

class Cultist {
    private final String name;
    private int tokens = 3;

    Cultist(String name) {
        this.name = name;
    }

    String getName() {
        return name;
    }

    int getTokens() {
        return tokens;
    }

    boolean isMad() {
        return tokens <= 0;
    }

    void gain() {
        tokens += 1;
    }

    void lose() {
        tokens = Math.max(0, tokens - 1);
    }
}

public class CthulhuDice {
    enum Face { YELLOW_SIGN, TENTACLE, ELDER_SIGN, CTHULHU, EYE }

    private final Scanner keyboard = new Scanner(System.in);
    private final Random random = new Random();
    private final List<Cultist> table = new ArrayList<>();
    //@ String probe() { String all = ""; for (Cultist c : table) all += " " + c.getTokens(); return all; }

    private int readNumber() {
        try {
            return Integer.parseInt(keyboard.nextLine().trim());
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    private Face roll(Cultist roller) {
        int n = random.nextInt(12);
        Face face = Face.YELLOW_SIGN;
        if (n == 0) {
            face = Face.EYE;
        } else if (n == 1) {
            face = Face.CTHULHU;
        } else if (n == 2) {
            face = Face.ELDER_SIGN;
        } else if (n < 7) {
            face = Face.TENTACLE;
        }
        //@ System.out.println("@roll " + face);
        System.out.println(roller.getName() + " -> " + face);
        if (face != Face.EYE) {
            return face;
        }
        if (roller != table.get(0)) {
            return roll(roller);
        }
        int option = 0;
        while (option < 1 || option > 4) {
            //@ System.out.println("@ask eye");
            System.out.print("The Eye! [1] Yellow Sign [2] Tentacle [3] Elder Sign [4] Cthulhu > ");
            option = readNumber();
        }
        return Face.values()[option - 1];
    }

    private Cultist askVictim() {
        while (true) {
            //@ System.out.println("@ask victim");
            System.out.print("Attack which bot? [2] Bot 2 [3] Bot 3 [4] Bot 4 > ");
            int option = readNumber();
            if (option < 2 || option > table.size()) {
                System.out.println("That is not an opponent.");
            } else if (table.get(option - 1).isMad()) {
                System.out.println("That one is already mad.");
            } else {
                return table.get(option - 1);
            }
        }
    }

    private Cultist richest(Cultist caster) {
        Cultist best = null;
        for (Cultist c : table) {
            if (c != caster && (best == null || c.getTokens() > best.getTokens())) {
                best = c;
            }
        }
        return best;
    }

    private void act(Cultist roller, Cultist target, Cultist caster, Cultist victim) {
        Face face = roll(roller);
        if (face == Face.YELLOW_SIGN) {
            target.lose();
        } else if (face == Face.TENTACLE) {
            if (!victim.isMad() && !caster.isMad()) {
                caster.gain();
            }
            victim.lose();
        } else if (face == Face.ELDER_SIGN) {
            int total = 0;
            for (Cultist c : table) {
                total += c.getTokens();
            }
            if (total < 18) {
                roller.gain();
            }
        } else {
            for (Cultist c : table) {
                c.lose();
            }
        }
    }

    private void status() {
        for (Cultist c : table) {
            System.out.println("   " + c.getName() + " - tokens: " + c.getTokens());
        }
    }

    private void run() {
        table.add(new Cultist("You"));
        for (int i = 2; i <= 4; i++) {
            table.add(new Cultist("Bot " + i));
        }
        List<Cultist> sane = new ArrayList<>(table);
        int current = 0;
        status();
        while (sane.size() > 1) {
            Cultist caster = table.get(current);
            boolean wasSane = !caster.isMad();
            //@ System.out.println("@turn " + table.indexOf(caster) + probe());
            Cultist victim = current == 0 ? askVictim() : richest(caster);
            //@ System.out.println("@victim " + table.indexOf(victim));
            System.out.println("Caster: " + caster.getName() + ", victim: " + victim.getName());
            act(caster, victim, caster, victim);
            //@ System.out.println("@tokens" + probe());
            if (wasSane && !victim.isMad()) {
                act(victim, caster, caster, victim);
            }
            //@ System.out.println("@tokens" + probe());
            status();
            sane.clear();
            for (Cultist c : table) {
                if (!c.isMad()) {
                    sane.add(c);
                }
            }
            current++;
            if (current == table.size()) {
                current = 0;
            }
        }
        if (sane.isEmpty()) {
            System.out.println("Winner: Cthulhu");
        } else {
            System.out.println("Winner: " + sane.get(0).getName());
        }
    }

    public static void main(String[] args) {
        System.out.println("Cthulhu Dice - stay sane!");
        new CthulhuDice().run();
    }
}

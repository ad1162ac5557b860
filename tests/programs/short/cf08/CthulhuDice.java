import java.util.Scanner;

public class CthulhuDice {
    static class Player {
        String color;
        int sanity = 3;
        Player(String c) { color = c; }
        void hurt() { if (sanity > 0) { sanity--; middle++; } }
    }
    static int middle = 6;
    static Scanner kb = new Scanner(System.in);
    static Player[] ps = {new Player("Red"), new Player("Blue"), new Player("Green"), new Player("Purple")};
    static String[] results = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};

    static void spell(Player p, Player q, Player caster, Player victim) {
        int n = (int) (Math.random() * 12) + 1;
        String r = results[n <= 5 ? 0 : n <= 9 ? 1 : n - 8];
        System.out.println("The die lands on " + r + " for " + p.color + ".");
        if (r.equals("Eye") && p != ps[0]) {
            spell(p, q, caster, victim);
            return;
        }
        while (r.equals("Eye")) {
            System.out.println("Enter 1 for Yellow Sign, 2 for Tentacle, 3 for Elder Sign, 4 for Cthulhu.");
            String s = kb.nextLine().trim();
            if (s.matches("[1-4]")) r = results[Integer.parseInt(s) - 1];
        }
        if (r.equals("Yellow Sign")) q.hurt();
        if (r.equals("Tentacle") && victim.sanity > 0) {
            victim.hurt();
            if (caster.sanity > 0) { caster.sanity++; middle--; }
        }
        if (r.equals("Elder Sign") && middle > 0) { p.sanity++; middle--; }
        if (r.equals("Cthulhu")) for (Player x : ps) x.hurt();
    }

    public static void main(String[] args) {
        System.out.println("You play Red against Blue, Green and Purple. Each has 3 tokens.");
        int up = 0, sane = 4;
        Player last = null;
        while (sane > 1) {
            Player c = ps[up], v = null;
            while (up == 0 && v == null) {
                System.out.println("Type the color of a sane opponent:");
                String s = kb.nextLine().trim();
                for (Player x : ps)
                    if (x != c && x.sanity > 0 && x.color.equalsIgnoreCase(s)) v = x;
            }
            for (int k = 1; up != 0 && k < 4; k++) {
                Player x = ps[(up + k) % 4];
                if (v == null || x.sanity > v.sanity) v = x;
            }
            System.out.println("\n" + c.color + " has chosen " + v.color + " as the victim.");
            spell(c, v, c, v);
            spell(v, c, c, v);
            sane = 0;
            for (Player x : ps) {
                System.out.println(x.color + (x.sanity == 0 ? " is mad." : " has " + x.sanity + " tokens."));
                if (x.sanity > 0) { sane++; last = x; }
            }
            up = (up + 1) % 4;
        }
        System.out.println(sane == 1 ? "Victory for " + last.color + "!" : "Cthulhu devours everyone and wins!");
    }
}

import java.util.Random;
import java.util.Scanner;

// Übungsblatt 6, Aufgabe 2
// (model-written)
public class Sansibar {

    static Random zufall = new Random();
    static Scanner eingabe = new Scanner(System.in);

    static int chips1 = 20;
    static int chips2 = 20;
    static int anzahlWuerfe;

    static int[] rollThreeDice() {
        return new int[] { zufall.nextInt(1, 7), zufall.nextInt(1, 7), zufall.nextInt(1, 7) };
    }

    static int bewerte(int[] w) {
        int produkt = w[0] * w[1] * w[2];
        int summe = w[0] + w[1] + w[2];
        if (produkt == 120 && summe == 15) {
            return 900;
        }
        if (w[0] == w[1] && w[1] == w[2]) {
            return 807 - w[0];
        }
        if (produkt == 6 && summe == 6) {
            return 700;
        }
        int punkte = 0;
        for (int auge : w) {
            punkte += switch (auge) {
                case 1 -> 100;
                case 6 -> 60;
                default -> auge;
            };
        }
        return punkte;
    }

    static String alsText(int wert) {
        if (wert == 900) return "Sansibar";
        if (wert > 800) return "Drilling";
        if (wert == 700) return "kleine Strasse";
        return wert + " Punkte";
    }

    static int getHighScore(int spieler, int erlaubt) {
        System.out.println("Spieler " + spieler + " ist dran.");
        int wert = 0;
        anzahlWuerfe = 0;
        while (anzahlWuerfe < erlaubt) {
            int[] w = rollThreeDice();
            anzahlWuerfe++;
            wert = bewerte(w);
            System.out.println("  Wurf: " + w[0] + " / " + w[1] + " / " + w[2] + " -> " + alsText(wert));
            if (anzahlWuerfe < erlaubt) {
                String antwort;
                do {
                    System.out.print("  Nochmal werfen? (j/n) ");
                    antwort = eingabe.nextLine().trim().toLowerCase();
                } while (!antwort.equals("j") && !antwort.equals("n"));
                if (antwort.equals("n")) {
                    break;
                }
            }
        }
        return wert;
    }

    static void transferChips(int sieger, int wert) {
        int anzahl = wert >= 700 ? wert / 100 - 5 : 1;
        if (sieger == 1) {
            anzahl = Math.min(anzahl, chips1);
            chips1 -= anzahl;
            chips2 += anzahl;
        } else {
            anzahl = Math.min(anzahl, chips2);
            chips2 -= anzahl;
            chips1 += anzahl;
        }
        System.out.println("Spieler " + sieger + " gibt " + anzahl + " Chip(s) ab.");
    }

    static int determineRoundWinner(int wert1, int wert2) {
        if (wert1 == wert2) {
            System.out.println("Unentschieden.");
        } else {
            transferChips(wert1 > wert2 ? 1 : 2, Math.max(wert1, wert2));
        }
        return chips1 == 0 ? 1 : chips2 == 0 ? 2 : 0;
    }

    public static void main(String[] args) {
        int gewinner = 0;
        for (int runde = 1; gewinner == 0; runde++) {
            System.out.println("\n##### Runde " + runde + " #####");
            int wert1, wert2;
            // es wird abwechselnd angefangen
            if (runde % 2 == 1) {
                wert1 = getHighScore(1, 3);
                wert2 = getHighScore(2, anzahlWuerfe);
            } else {
                wert2 = getHighScore(2, 3);
                wert1 = getHighScore(1, anzahlWuerfe);
            }
            gewinner = determineRoundWinner(wert1, wert2);
            System.out.println("Spieler 1 hat " + chips1 + " Chips, Spieler 2 hat " + chips2 + " Chips.");
        }
        System.out.println("Spieler " + gewinner + " hat das Spiel gewonnen!");
    }
}

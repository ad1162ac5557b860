// Zanzibar
// (model-written), intro to programming
import java.util.*;

public class Main {

  static final int CHIPS = 20;
  static Scanner scan = new Scanner(System.in);
  static int[] pile;
  static int[] result;
  static String[] who;

  public static void main(String[] args) {
    int pick = 0;
    while (pick != 3) {
      System.out.println();
      System.out.println("ZANZIBAR MENU");
      System.out.println("1. Play");
      System.out.println("2. How to play");
      System.out.println("3. Exit");
      pick = readNumber("Your pick: ", 1, 3);
      if (pick == 1) {
        play();
      } else if (pick == 2) {
        System.out.println("Roll three dice. 4-5-6 is best, then triples, then 1-2-3, then points.");
        System.out.println("The worst hand takes chips from everybody. Run out of chips to win.");
      }
    }
    System.out.println("Bye!");
  }

  static int readNumber(String prompt, int min, int max) {
    while (true) {
      System.out.print(prompt);
      try {
        int n = Integer.parseInt(scan.nextLine().trim());
        if (n >= min && n <= max) return n;
      } catch (NumberFormatException e) {
        System.out.print("Not a number. ");
      }
      System.out.println("Try again.");
    }
  }

  static void play() {
    int n = readNumber("Players (2 to 5): ", 2, 5);
    pile = new int[n];
    result = new int[n];
    who = new String[n];
    for (int i = 0; i < n; i++) {
      System.out.print("Player " + (i + 1) + ", what is your name? ");
      who[i] = scan.nextLine();
      pile[i] = CHIPS / n;
    }
    printPiles();
    boolean end = false;
    while (end == false) {
      int cap = Get_High_Score(0, 3);
      for (int i = 1; i < n; i++) {
        Get_High_Score(i, cap);
      }
      end = Determine_Round_Winner();
    }
  }

  static void printPiles() {
    for (int i = 0; i < pile.length; i++) {
      System.out.println(who[i] + " is holding " + pile[i] + " chips.");
    }
  }

  static List<Integer> Roll_Three_Dice() {
    Random r = new Random();
    return List.of(r.nextInt(1, 7), r.nextInt(1, 7), r.nextInt(1, 7));
  }

  static int Get_High_Score(int p, int cap) {
    System.out.println();
    for (int turn = 1; ; turn++) {
      List<Integer> dice = Roll_Three_Dice();
      System.out.print(who[p] + " threw " + dice + " ... ");
      if (dice.containsAll(List.of(4, 5, 6))) {
        result[p] = 700;
        System.out.println("ZANZIBAR");
      } else if (Collections.frequency(dice, dice.get(0)) == 3) {
        result[p] = 600 + dice.get(0);
        System.out.println("TRIPLE");
      } else if (dice.containsAll(List.of(1, 2, 3))) {
        result[p] = 500;
        System.out.println("ONE TWO THREE");
      } else {
        result[p] = 0;
        for (int d : dice) {
          if (d == 1) result[p] += 100;
          else if (d == 6) result[p] += 60;
          else result[p] += d;
        }
        System.out.println(result[p] + " points");
      }
      if (turn == cap) return turn;
      System.out.print("Throw again? (yes/no) ");
      if (!scan.nextLine().toLowerCase().startsWith("y")) return turn;
    }
  }

  static void Transfer_Chips(int low, int top) {
    int cost = 1;
    if (top >= 500) cost = 2;
    if (top >= 600) cost = 3;
    if (top >= 700) cost = 4;
    for (int i = 0; i < pile.length; i++) {
      if (i == low) continue;
      int give = Math.min(cost, pile[i]);
      pile[i] -= give;
      pile[low] += give;
    }
  }

  static boolean Determine_Round_Winner() {
    int high = 0;
    int low = 0;
    for (int i = 1; i < result.length; i++) {
      if (result[i] > result[high]) high = i;
      if (result[i] <= result[low]) low = i;
    }
    System.out.println();
    System.out.println(who[high] + " wins the round and " + who[low] + " has to take the chips.");
    Transfer_Chips(low, result[high]);
    printPiles();
    for (int i = 0; i < pile.length; i++) {
      if (pile[i] == 0) {
        System.out.println("!!! " + who[i] + " WINS THE GAME !!!");
        return true;
      }
    }
    return false;
  }
}

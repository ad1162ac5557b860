import java.util.*;

// Zanzibar, programming assignment 4
public class Main {
    static Random rand = new Random();
    static Scanner scan = new Scanner(System.in);
    static int[] chips;
    static int[] type;
    static int[] total;

    static ArrayList<Integer> Roll_Three_Dice() {
        ArrayList<Integer> dice = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            dice.add(rand.nextInt(6) + 1);
        }
        return dice;
    }

    static int Get_High_Score(int p, int allowed) {
        int rolls = 0;
        String answer;
        do {
            ArrayList<Integer> dice = Roll_Three_Dice();
            rolls++;
            System.out.println("Player " + (p + 1) + " rolled " + dice);
            total[p] = 0;
            if (dice.contains(4) && dice.contains(5) && dice.contains(6)) {
                type[p] = 4;
            } else if (Collections.frequency(dice, dice.get(0)) == 3) {
                type[p] = 3;
                total[p] = 7 - dice.get(0);
            } else if (dice.contains(1) && dice.contains(2) && dice.contains(3)) {
                type[p] = 2;
            } else {
                type[p] = 1;
                for (int d : dice) {
                    switch (d) {
                        case 1:
                            total[p] += 100;
                            break;
                        case 6:
                            total[p] += 6;
                            break;
                        default:
                            total[p] += d;
                    }
                }
                System.out.println("Points: " + total[p]);
            }
            answer = "n";
            if (rolls < allowed) {
                System.out.print("Reroll? (y/n): ");
                answer = scan.next();
            }
        } while (answer.equals("y"));
        return rolls;
    }

    static void Transfer_Chips(int loser, int n) {
        for (int i = 0; i < chips.length; i++) {
            if (i != loser) {
                chips[i] -= n;
                chips[loser] += n;
            }
        }
    }

    static boolean Determine_Round_Winner() {
        int w = 0, l = 0;
        for (int i = 1; i < chips.length; i++) {
            if (type[i] > type[w] || (type[i] == type[w] && total[i] > total[w])) w = i;
            if (type[i] < type[l] || (type[i] == type[l] && total[i] <= total[l])) l = i;
        }
        System.out.println("Player " + (l + 1) + " lost the round.");
        Transfer_Chips(l, type[w]);
        System.out.println("Chips: " + Arrays.toString(chips) + "\n");
        for (int i = 0; i < chips.length; i++) {
            if (chips[i] <= 0) {
                System.out.println("Player " + (i + 1) + " has won Zanzibar!");
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.print("Enter number of players: ");
        int n = scan.nextInt();
        chips = new int[n];
        type = new int[n];
        total = new int[n];
        for (int i = 0; i < n; i++) chips[i] = 20;
        do {
            int allowed = Get_High_Score(0, 3);
            for (int i = 1; i < n; i++) Get_High_Score(i, allowed);
        } while (!Determine_Round_Winner());
    }
}

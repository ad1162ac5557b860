import java.util.*;

public class Main {

	static Scanner sc = new Scanner(System.in);
	static Random rand = new Random();
	static int n;
	static int[] chips;
	static int[] category;
	static int[] total;

	public static void main(String[] args) {
		int menu = 0;
		while (menu != 3) {
			System.out.println("\n**** ZANZIBAR MENU ****");
			System.out.println("1 - New game");
			System.out.println("2 - Help");
			System.out.println("3 - Exit");
			System.out.print("Choice: ");
			menu = sc.nextInt();
			if (menu == 1) {
				newGame();
			} else if (menu == 2) {
				System.out.println("Roll 3 dice. The worst roll gets chips from the others.");
				System.out.println("First person with no chips is the winner.");
			}
		}
	}

	static void newGame() {
		do {
			System.out.print("Amount of players (2 to 5): ");
			n = sc.nextInt();
		} while (n < 2 || n > 5);

		chips = new int[n];
		category = new int[n];
		total = new int[n];
		//deal out the chips
		for (int i = 0; i < n; i++) {
			chips[i] = 20 / n;
		}
		printChips();

		boolean finished = false;
		while (finished == false) {
			int max = Get_High_Score(0, 3);
			for (int i = 1; i < n; i++) {
				Get_High_Score(i, max);
			}
			finished = Determine_Round_Winner();
		}
	}

	static void printChips() {
		for (int i = 0; i < n; i++) {
			System.out.println("Player " + (i + 1) + " has " + chips[i] + " chip(s)");
		}
	}

	static int[] Roll_Three_Dice() {
		int[] d = { rand.nextInt(6) + 1, rand.nextInt(6) + 1, rand.nextInt(6) + 1 };
		return d;
	}

	static int Get_High_Score(int p, int max) {
		System.out.println("\n> Player " + (p + 1));
		int count = 0;
		int again = 1;
		while (again == 1 && count < max) {
			int[] d = Roll_Three_Dice();
			count++;
			System.out.println("Rolled " + Arrays.toString(d));
			Arrays.sort(d);
			total[p] = 0;
			if (d[0] == 4 && d[1] == 5 && d[2] == 6) {
				category[p] = 4;
				System.out.println("Zanzibar!");
			} else if (d[0] == d[1] && d[1] == d[2]) {
				category[p] = 3;
				total[p] = Arrays.asList(6, 5, 4, 2, 3, 1).indexOf(d[0]);
				System.out.println("Three of a kind!");
			} else if (d[0] == 1 && d[1] == 2 && d[2] == 3) {
				category[p] = 2;
				System.out.println("One two three!");
			} else {
				category[p] = 1;
				for (int x : d) {
					if (x == 1) total[p] += 100;
					else if (x == 6) total[p] += 60;
					else total[p] += x;
				}
				System.out.println("Total: " + total[p]);
			}
			if (count < max) {
				System.out.print("Enter 1 to roll again or 0 to pass the dice: ");
				again = sc.nextInt();
			}
		}
		return count;
	}

	static boolean beats(int a, int b) {
		if (category[a] != category[b]) {
			return category[a] > category[b];
		}
		return total[a] > total[b];
	}

	static boolean Determine_Round_Winner() {
		int win = 0;
		int lose = 0;
		for (int i = 1; i < n; i++) {
			if (beats(i, win)) win = i;
			if (!beats(i, lose)) lose = i;
		}
		System.out.println("\nPlayer " + (win + 1) + " rolled best, Player " + (lose + 1) + " rolled worst");
		Transfer_Chips(lose, category[win]);
		printChips();

		for (int i = 0; i < n; i++) {
			if (chips[i] <= 0) {
				System.out.println("!!! Player " + (i + 1) + " wins the game !!!");
				return true;
			}
		}
		return false;
	}

	static void Transfer_Chips(int lose, int amount) {
		for (int i = 0; i < n; i++) {
			if (i == lose) {
				chips[i] += amount * (n - 1);
			} else {
				chips[i] = Math.max(0, chips[i] - amount);
			}
		}
	}
}

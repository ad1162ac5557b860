import java.util.Scanner;
import java.util.Random;

public class DiceGame {

	static Random r = new Random();
	static int dice1;
	static int dice2;
	static int dice3;

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner input = new Scanner(System.in);
		int p1chips = 20;
		int p2chips = 20;
		int p1score = 0;
		int p2score = 0;

		System.out.println("This is Zanzibar");
		System.out.println("Each player rolls 3 dice and tries to get a high score");
		System.out.println("1 is 100 points, 6 is 60 points, the others are the number");
		System.out.println("Get rid of your chips to win");

		for (int round = 1; round <= 5; round++) {
			System.out.println("");
			System.out.println("Round " + round);

			int rolls = 0;
			String answer = "y";
			while (answer.equals("y") && rolls < 3) {
				Roll_Three_Dice();
				rolls++;
				p1score = Get_High_Score();
				System.out.println("Player 1 dice: " + dice1 + "," + dice2 + "," + dice3 + " score " + p1score);
				if (rolls < 3) {
					System.out.println("Player 1 roll again? y/n");
					answer = input.nextLine();
				}
			}

			rolls = 0;
			answer = "y";
			while (answer.equals("y") && rolls < 3) {
				Roll_Three_Dice();
				rolls++;
				p2score = Get_High_Score();
				System.out.println("Player 2 dice: " + dice1 + "," + dice2 + "," + dice3 + " score " + p2score);
				if (rolls < 3) {
					System.out.println("Player 2 roll again? y/n");
					answer = input.nextLine();
				}
			}

			if (p1score > p2score) {
				System.out.println("Player 1 won round " + round);
				p1chips = p1chips - Transfer_Chips(p1score);
			}
			if (p2score > p1score) {
				System.out.println("Player 2 won round " + round);
				p2chips = p2chips - Transfer_Chips(p2score);
			}
			System.out.println("Player 1 chips left: " + p1chips);
			System.out.println("Player 2 chips left: " + p2chips);
		}

		System.out.println("Game over thanks for playing");
	}

	public static void Roll_Three_Dice() {
		dice1 = r.nextInt(6) + 1;
		dice2 = r.nextInt(6) + 1;
		dice3 = r.nextInt(6) + 1;
	}

	public static int Get_High_Score() {
		int score = 0;
		if (dice1 == 1) {
			score += 100;
		} else if (dice1 == 6) {
			score += 60;
		} else {
			score += dice1;
		}
		if (dice2 == 1) {
			score += 100;
		} else if (dice2 == 6) {
			score += 60;
		} else {
			score += dice2;
		}
		if (dice3 == 1) {
			score += 100;
		} else if (dice3 == 6) {
			score += 60;
		} else {
			score += dice3;
		}
		if (dice1 == dice2 && dice2 == dice3) {
			score = 500;
		}
		return score;
	}

	public static int Transfer_Chips(int score) {
		if (score == 500) {
			return 3;
		}
		return 1;
	}

	public static void Determine_Round_Winner() {
		// TODO Auto-generated method stub

	}
}

import java.util.Random;
import java.util.Scanner;

public class Cthulu {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner input = new Scanner(System.in);
		Random rand = new Random();

		int human = 3;
		int computer = 3;
		//int computer2 = 3;
		//int computer3 = 3;
		int dice;

		System.out.println("Welcome to Cthulu dice");
		System.out.println("Human: " + human + "  Computer: " + computer);

		while (human > 0 && computer > 0) {
			System.out.println("Type 1 to attack the computer");
			String go = input.next();

			dice = rand.nextInt(12);
			System.out.println("dice is " + dice);
			if (dice >= 1 && dice <= 5) {
				System.out.println("You rolled Yellow Sign");
				computer--;
			}
			if (dice >= 6 && dice <= 9) {
				System.out.println("You rolled Tentacle");
				computer--;
				human++;
			}
			if (dice == 10) {
				System.out.println("You rolled Elder Sign");
				human++;
			}
			if (dice == 11) {
				System.out.println("You rolled Cthulhu");
				human--;
				computer--;
			}
			if (dice == 12) {
				System.out.println("You rolled Eye");
				// let them pick
			}

			dice = rand.nextInt(12);
			System.out.println("dice is " + dice);
			if (dice >= 1 && dice <= 5) {
				System.out.println("Computer rolled Yellow Sign");
				human--;
			}
			if (dice >= 6 && dice <= 9) {
				System.out.println("Computer rolled Tentacle");
				human--;
				computer++;
			}
			if (dice == 10) {
				System.out.println("Computer rolled Elder Sign");
				computer++;
			}
			if (dice == 11) {
				System.out.println("Computer rolled Cthulhu");
				human--;
				computer--;
			}
			System.out.println("Human: " + human + "  Computer: " + computer);
		}

		if (human > 0) {
			System.out.println("Human wins");
		} else {
			System.out.println("Computer wins");
		}
	}
}

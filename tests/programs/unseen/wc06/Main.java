import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner scnr = new Scanner(System.in);
		int p1 = 3;
		int p2 = 3;
		int p3 = 3;
		int p4 = 3;
		int caster = 1;
		int victim = 0;
		int round = 1;
		boolean done = false;

		System.out.println("Cthulhu Dice! You are Player 1. Everybody begins with 3 sanity.");

		while (!done) {
			if (caster == 1) {
				System.out.println("");
				System.out.println("~~~~~~ Round " + round + " ~~~~~~");
				boolean ok = false;
				while (ok == false) {
					System.out.println("Enter the number of the player you wish to attack:");
					victim = scnr.nextInt();
					if (victim == 2 && p2 > 0) ok = true;
					if (victim == 3 && p3 > 0) ok = true;
					if (victim == 4 && p4 > 0) ok = true;
					if (ok == false) System.out.println("Invalid target.");
				}
			}
			if (caster == 2) {
				victim = 1;
				if (p3 > p1) victim = 3;
				if (p4 > p1 && p4 > p3) victim = 4;
			}
			if (caster == 3) {
				victim = 1;
				if (p2 > p1) victim = 2;
				if (p4 > p1 && p4 > p2) victim = 4;
			}
			if (caster == 4) {
				victim = 1;
				if (p2 > p1) victim = 2;
				if (p3 > p1 && p3 > p2) victim = 3;
			}

			//first time is the attack second time is the counter
			for (int half = 1; half <= 2; half++) {
				int roller;
				int target;
				if (half == 1) {
					roller = caster;
					target = victim;
					System.out.println("Player " + roller + " is attacking Player " + target);
				}
				else {
					roller = victim;
					target = caster;
					System.out.println("Player " + roller + " is counterattacking Player " + target);
				}

				int die = (int) (Math.random() * 12) + 1;
				while (die == 12) {
					System.out.println("\tEye!");
					if (roller == 1) {
						System.out.println("Enter 1 for Yellow Sign, 2 for Tentacle, 3 for Elder Sign or 4 for Cthulhu:");
						int want = scnr.nextInt();
						if (want == 1) die = 5;
						if (want == 2) die = 9;
						if (want == 3) die = 10;
						if (want == 4) die = 11;
					}
					else {
						die = (int) (Math.random() * 12) + 1;
					}
				}

				if (die >= 1 && die <= 5) {
					System.out.println("\tYellow Sign!");
					if (target == 1 && p1 > 0) p1--;
					if (target == 2 && p2 > 0) p2--;
					if (target == 3 && p3 > 0) p3--;
					if (target == 4 && p4 > 0) p4--;
				}
				else if (die >= 6 && die <= 9) {
					System.out.println("\tTentacle!");
					boolean got = false;
					if (victim == 1 && p1 > 0) {
						p1--;
						got = true;
					}
					if (victim == 2 && p2 > 0) {
						p2--;
						got = true;
					}
					if (victim == 3 && p3 > 0) {
						p3--;
						got = true;
					}
					if (victim == 4 && p4 > 0) {
						p4--;
						got = true;
					}
					if (got) {
						if (caster == 1 && p1 > 0) p1++;
						if (caster == 2 && p2 > 0) p2++;
						if (caster == 3 && p3 > 0) p3++;
						if (caster == 4 && p4 > 0) p4++;
					}
				}
				else if (die == 10) {
					System.out.println("\tElder Sign!");
					if (p1 + p2 + p3 + p4 < 18) {
						if (roller == 1) p1++;
						if (roller == 2) p2++;
						if (roller == 3) p3++;
						if (roller == 4) p4++;
					}
				}
				else {
					System.out.println("\tCthulhu!");
					if (p1 > 0) p1--;
					if (p2 > 0) p2--;
					if (p3 > 0) p3--;
					if (p4 > 0) p4--;
				}
				System.out.println("\tSanity is now " + p1 + " / " + p2 + " / " + p3 + " / " + p4);
			}

			if (p1 == 0 && p2 == 0 && p3 == 0 && p4 == 0) {
				System.out.println("All four players are insane. Cthulhu is victorious.");
				done = true;
			}
			else if (p2 == 0 && p3 == 0 && p4 == 0) {
				System.out.println("Player 1 is victorious. Congrats!");
				done = true;
			}
			else if (p1 == 0 && p3 == 0 && p4 == 0) {
				System.out.println("Player 2 is victorious.");
				done = true;
			}
			else if (p1 == 0 && p2 == 0 && p4 == 0) {
				System.out.println("Player 3 is victorious.");
				done = true;
			}
			else if (p1 == 0 && p2 == 0 && p3 == 0) {
				System.out.println("Player 4 is victorious.");
				done = true;
			}

			caster++;
			if (caster > 4) {
				caster = 1;
				round++;
			}
		}
		scnr.close();
	}
}

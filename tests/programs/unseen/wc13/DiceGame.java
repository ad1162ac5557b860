import java.util.Random;
import java.util.Scanner;

public class DiceGame {

    public static void main(String[] args) {
        // TODO Auto-generated method stub
        Scanner input = new Scanner(System.in);
        Random rand = new Random();
        int mySanity = 3;
        int ai1 = 3;
        int ai2 = 3;
        int ai3 = 3;
        int totalTokens = 18;
        String[] dice = { "Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye" };

        System.out.println("Welcome To Cthulhu Dice");

        while (mySanity > 0 && ai1 > 0 && ai2 > 0 && ai3 > 0) {
            System.out.println("Your Sanity: " + mySanity);
            System.out.println("AI 1 Sanity: " + ai1);
            System.out.println("AI 2 Sanity: " + ai2);
            System.out.println("AI 3 Sanity: " + ai3);
            System.out.println("Which AI Will You Attack? 1-3");
            int enemy = input.nextInt();

            int x = rand.nextInt(5);
            System.out.println("x is " + x);
            System.out.println("You Rolled " + dice[x]);
            if (x == 4) {
                System.out.println("Pick 0 Yellow Sign, 1 Tentacle, 2 Elder Sign, 3 Cthulhu");
                x = input.nextInt();
            }
            if (x == 0) {
                if (enemy == 1) {
                    ai1 = ai1 - 1;
                } else if (enemy == 2) {
                    ai2 = ai2 - 1;
                } else {
                    ai3 = ai3 - 1;
                }
            }
            if (x == 1) {
                if (enemy == 1) {
                    ai1 = ai1 - 1;
                } else if (enemy == 2) {
                    ai2 = ai2 - 1;
                } else {
                    ai3 = ai3 - 1;
                }
                mySanity = mySanity + 1;
            }
            if (x == 2) {
                mySanity = mySanity + 1;
            }
            if (x == 3) {
                mySanity = mySanity - 1;
                ai1 = ai1 - 1;
                ai2 = ai2 - 1;
                ai3 = ai3 - 1;
            }

            System.out.println("AI " + enemy + " Attacks Back");
            x = rand.nextInt(4);
            System.out.println("x is " + x);
            System.out.println("AI " + enemy + " Rolled " + dice[x]);
            if (x == 0) {
                mySanity = mySanity - 1;
            }
            if (x == 1) {
                if (enemy == 1) {
                    ai1 = ai1 + 1;
                } else if (enemy == 2) {
                    ai2 = ai2 + 1;
                } else {
                    ai3 = ai3 + 1;
                }
                mySanity = mySanity - 1;
            }
            if (x == 2) {
                if (enemy == 1) {
                    ai1 = ai1 + 1;
                } else if (enemy == 2) {
                    ai2 = ai2 + 1;
                } else {
                    ai3 = ai3 + 1;
                }
            }
            if (x == 3) {
                mySanity = mySanity - 1;
                ai1 = ai1 - 1;
                ai2 = ai2 - 1;
                ai3 = ai3 - 1;
            }

            aiTurn(1);
            aiTurn(2);
            aiTurn(3);
            System.out.println();
        }

        System.out.println("Your Sanity: " + mySanity);
        System.out.println("AI 1 Sanity: " + ai1);
        System.out.println("AI 2 Sanity: " + ai2);
        System.out.println("AI 3 Sanity: " + ai3);
        if (mySanity > 0) {
            System.out.println("You Win");
        } else {
            System.out.println("You Lose");
        }
    }

    public static void aiTurn(int number) {
        // int target = mostTokens();
        // int x = rand.nextInt(4);
    }

    public static int mostTokens() {
        return 0;
    }
}

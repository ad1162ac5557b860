import java.util.Random;
import java.util.Scanner;

/*
 * Lab 9 - Zanzibar
 * two people share the keyboard
 */
public class Zanzibar
{
    static Scanner keyboard = new Scanner(System.in);
    static Random gen = new Random();
    static int die1, die2, die3;
    static int rollsTaken;
    static int chipsOne = 20;
    static int chipsTwo = 20;

    public static void main(String[] args)
    {
        System.out.println("Lets play Zanzibar. Both players get 20 chips.");
        boolean done = false;
        while (!done)
        {
            System.out.println();
            System.out.println("PLAYER ONE");
            int first = Get_High_Score(3);
            System.out.println("PLAYER TWO (you get " + rollsTaken + ")");
            int second = Get_High_Score(rollsTaken);
            done = Determine_Round_Winner(first, second);
        }
    }

    public static void Roll_Three_Dice()
    {
        die1 = gen.nextInt(6) + 1;
        die2 = gen.nextInt(6) + 1;
        die3 = gen.nextInt(6) + 1;
    }

    public static int worth(int die)
    {
        if (die == 1)
            return 100;
        if (die == 6)
            return 60;
        return die;
    }

    public static int Get_High_Score(int max)
    {
        int score;
        boolean more;
        rollsTaken = 0;
        do
        {
            Roll_Three_Dice();
            rollsTaken++;
            System.out.println("The dice are " + die1 + ", " + die2 + " and " + die3);
            if (die1 == 4 && die2 == 5 && die3 == 6)
            {
                score = 700;
                System.out.println("That is a Zanzibar");
            }
            else if (die1 == die2 && die2 == die3)
            {
                score = 600 - die1;
                System.out.println("That is three of a kind");
            }
            else if (die1 == 1 && die2 == 2 && die3 == 3)
            {
                score = 400;
                System.out.println("That is a small straight");
            }
            else
            {
                score = worth(die1) + worth(die2) + worth(die3);
                System.out.println("That is worth " + score);
            }

            more = false;
            if (rollsTaken < max)
            {
                System.out.print("Type K to keep it or R to reroll: ");
                more = keyboard.next().equalsIgnoreCase("R");
            }
        } while (more);
        return score;
    }

    public static boolean Determine_Round_Winner(int first, int second)
    {
        // player two has to beat player one so a tie goes to player one
        if (first >= second)
        {
            System.out.println("Round goes to player one");
            Transfer_Chips(true, first);
        }
        else
        {
            System.out.println("Round goes to player two");
            Transfer_Chips(false, second);
        }
        System.out.println("Chips: player one = " + chipsOne + ", player two = " + chipsTwo);

        if (chipsOne == 0)
            System.out.println("Player one got rid of every chip and is the winner!");
        else if (chipsTwo == 0)
            System.out.println("Player two got rid of every chip and is the winner!");
        return chipsOne == 0 || chipsTwo == 0;
    }

    public static void Transfer_Chips(boolean onePays, int top)
    {
        int amount = 1;
        if (top == 700)
            amount = 4;
        else if (top > 500)
            amount = 3;
        else if (top == 400)
            amount = 2;

        if (onePays)
        {
            amount = Math.min(amount, chipsOne);
            chipsOne -= amount;
            chipsTwo += amount;
        }
        else
        {
            amount = Math.min(amount, chipsTwo);
            chipsTwo -= amount;
            chipsOne += amount;
        }
    }
}

import java.util.Scanner;

public class DiceGame
{
    static Scanner in = new Scanner(System.in);
    static int playerChips = 20;
    static int cpuChips = 20;
    static int count = 0;

    public static int die()
    {
        return (int)(Math.random() * 6) + 1;
    }

    public static int points(int d)
    {
        switch (d)
        {
            case 1: return 100;
            case 6: return 60;
            default: return d;
        }
    }

    public static int turn(String who, int max)
    {
        int best = 0;
        count = 0;
        boolean more = true;
        while (more && count < max)
        {
            int a = die(), b = die(), c = die();
            count++;
            System.out.println(who + " rolled " + a + ", " + b + ", " + c);
            int s;
            boolean different = a != b && b != c && a != c;
            if (different && a + b + c == 15) s = 3000;
            else if (a == b && b == c) s = 2010 - a;
            else if (different && a + b + c == 6) s = 1000;
            else s = points(a) + points(b) + points(c);
            best = Math.max(best, s);
            if (count < max)
            {
                if (who.equals("Player"))
                {
                    System.out.print("Would you like to roll again? (yes/no) ");
                    more = in.nextLine().equalsIgnoreCase("yes");
                }
                else
                    more = best < 1000;
            }
        }
        return best;
    }

    public static void main(String[] args)
    {
        System.out.println("Let's play Zanzibar! First to lose all 20 chips wins.");
        while (playerChips != 0 && cpuChips != 0)
        {
            System.out.println();
            int p = turn("Player", 3);
            int c = turn("CPU", count);
            int stake = Math.max(p, c) / 1000 + 1;
            if (p > c)
            {
                System.out.println("Player takes the round, CPU gets " + stake);
                playerChips -= stake;
                cpuChips += stake;
            }
            else if (c > p)
            {
                System.out.println("CPU takes the round, Player gets " + stake);
                cpuChips -= stake;
                playerChips += stake;
            }
            else
                System.out.println("Tied round");
            System.out.println("Player chips: " + playerChips);
            System.out.println("CPU chips: " + cpuChips);
        }
        if (playerChips == 0)
            System.out.println("Player wins the game!");
        else
            System.out.println("CPU wins the game!");
    }
}

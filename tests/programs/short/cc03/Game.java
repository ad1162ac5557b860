import java.util.*;

public class Game
{
    static Scanner scan = new Scanner(System.in);
    static Random rand = new Random();
    static int[] san = {3, 3, 3, 3};

    public static void main(String[] args)
    {
        System.out.println("Lets play Cthulhu Dice! You are player #1");
        int cur = 0;
        boolean playing = true;
        printAll();
        while (playing)
        {
            int vic = 0;
            if (cur == 0)
            {
                System.out.println("Type the player # you want to attack:");
                vic = scan.nextInt() - 1;
                while (vic < 1 || vic > 3 || san[vic] == 0)
                {
                    System.out.println("You cant attack them. Try a different #:");
                    vic = scan.nextInt() - 1;
                }
            }
            else
            {
                for (int i = 1; i < 4; i++)
                {
                    if (i != cur && san[i] > san[vic])
                        vic = i;
                }
            }
            System.out.println("Player #" + (cur + 1) + " attacks Player #" + (vic + 1));
            doIt(getRoll(cur), cur, vic, cur, vic);
            System.out.println("Player #" + (vic + 1) + " gets revenge on Player #" + (cur + 1));
            doIt(getRoll(vic), vic, cur, cur, vic);
            printAll();

            int count = 0;
            int who = 0;
            for (int i = 0; i < 4; i++)
            {
                if (san[i] != 0)
                {
                    count++;
                    who = i + 1;
                }
            }
            if (count == 1)
            {
                System.out.println("Player #" + who + " is the WINNER");
                playing = false;
            }
            if (count == 0)
            {
                System.out.println("Cthulhu is the WINNER");
                playing = false;
            }
            cur++;
            if (cur > 3)
                cur = 0;
        }
    }

    public static String getRoll(int p)
    {
        int n = rand.nextInt(12) + 1;
        String s = "eye";
        if (n < 6) s = "yellow sign";
        else if (n < 10) s = "tentacle";
        else if (n == 10) s = "elder sign";
        else if (n == 11) s = "cthulhu";
        System.out.println("The die lands on " + n + " (" + s + ")");
        if (s.equals("eye") && p != 0)
            return getRoll(p);
        while (s.equals("eye"))
        {
            System.out.println("You get to pick! 1 = yellow sign, 2 = tentacle, 3 = elder sign, 4 = cthulhu");
            int pick = scan.nextInt();
            if (pick == 1) s = "yellow sign";
            if (pick == 2) s = "tentacle";
            if (pick == 3) s = "elder sign";
            if (pick == 4) s = "cthulhu";
        }
        return s;
    }

    public static void doIt(String s, int roller, int enemy, int caster, int victim)
    {
        if (s.equals("yellow sign") && san[enemy] > 0)
            san[enemy]--;
        if (s.equals("tentacle") && san[victim] > 0)
        {
            san[victim]--;
            if (san[caster] > 0)
                san[caster]++;
        }
        if (s.equals("elder sign") && san[0] + san[1] + san[2] + san[3] < 18)
            san[roller]++;
        if (s.equals("cthulhu"))
        {
            for (int i = 0; i < 4; i++)
                san[i] = Math.max(san[i] - 1, 0);
        }
    }

    public static void printAll()
    {
        System.out.println("**************************");
        for (int i = 0; i < 4; i++)
            System.out.println("Player #" + (i + 1) + " sanity = " + san[i]);
        System.out.println("**************************");
    }
}

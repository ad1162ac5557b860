import java.util.ArrayList;
import java.util.Random;
import java.util.Scanner;

/**
 * Driver class for the Cthulhu Dice lab.
 */
public class CthulhuGame
{
    static Scanner keyboard = new Scanner(System.in);
    static Random gen = new Random();
    static ArrayList<Cultist> cult = new ArrayList<Cultist>();
    static int pool = 6;

    public static void main(String[] args)
    {
        System.out.print("What is your name, cultist? ");
        String me = keyboard.nextLine();
        cult.add(new Cultist(me, true));
        cult.add(new Cultist("Inky", false));
        cult.add(new Cultist("Blinky", false));
        cult.add(new Cultist("Clyde", false));
        System.out.println(cult);

        int index = 0;
        while (stillSane().size() > 1)
        {
            Cultist caster = cult.get(index);
            Cultist victim;
            if (caster.isHuman())
            {
                victim = askVictim();
            }
            else
            {
                victim = findVictim(caster);
            }

            System.out.println("\nCaster: " + caster.getName() + "   Victim: " + victim.getName());
            resolve(caster, victim, caster, victim);
            resolve(victim, caster, caster, victim);
            System.out.println(cult + " pool=" + pool);

            index++;
            if (index == cult.size())
            {
                index = 0;
            }
        }

        if (stillSane().isEmpty())
        {
            System.out.println("\nCthulhu has won. Ia! Ia!");
        }
        else
        {
            System.out.println("\n" + stillSane().get(0).getName() + " has won.");
        }
    }

    public static ArrayList<Cultist> stillSane()
    {
        ArrayList<Cultist> list = new ArrayList<Cultist>();
        for (Cultist c : cult)
        {
            if (!c.isMad())
            {
                list.add(c);
            }
        }
        return list;
    }

    public static Cultist askVictim()
    {
        while (true)
        {
            System.out.print("\nType the name of the cultist to curse: ");
            String s = keyboard.nextLine().trim();
            for (int i = 1; i < cult.size(); i++)
            {
                if (cult.get(i).getName().equalsIgnoreCase(s) && !cult.get(i).isMad())
                {
                    return cult.get(i);
                }
            }
            System.out.println("That is not a sane opponent.");
        }
    }

    public static Cultist findVictim(Cultist caster)
    {
        Cultist best = null;
        int high = 0;
        for (Cultist c : stillSane())
        {
            if (c != caster && c.getSanity() >= high)
            {
                high = c.getSanity();
                best = c;
            }
        }
        return best;
    }

    public static String roll()
    {
        int n = gen.nextInt(12) + 1;
        if (n == 1)
            return "eye";
        else if (n == 2)
            return "cthulhu";
        else if (n == 3)
            return "elder";
        else if (n <= 7)
            return "tentacle";
        else
            return "yellow";
    }

    public static void resolve(Cultist roller, Cultist other, Cultist caster, Cultist victim)
    {
        String face = roll();
        while (face.equals("eye") && !roller.isHuman())
        {
            face = roll();
        }
        System.out.println(roller.getName() + " throws... " + face.toUpperCase());

        while (!face.equals("yellow") && !face.equals("tentacle") && !face.equals("elder") && !face.equals("cthulhu"))
        {
            System.out.print("Change it to (yellow/tentacle/elder/cthulhu): ");
            face = keyboard.nextLine().trim().toLowerCase();
        }

        if (face.equals("yellow"))
        {
            if (other.lose())
                pool++;
        }
        else if (face.equals("tentacle"))
        {
            if (victim.lose())
            {
                if (caster.isMad())
                    pool++;
                else
                    caster.gain();
            }
        }
        else if (face.equals("elder"))
        {
            if (pool > 0)
            {
                pool--;
                roller.gain();
            }
        }
        else
        {
            for (Cultist c : cult)
            {
                if (c.lose())
                    pool++;
            }
        }
        //roller.taunt();
    }
}

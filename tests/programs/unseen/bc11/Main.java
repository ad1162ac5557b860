import java.util.Scanner;

public class Main
{
   static Scanner scan = new Scanner(System.in);
   static int p1 = 3;
   static int p2 = 3;
   static int p3 = 3;
   static int p4 = 3;

   public static void main(String[] args)
   {
      System.out.println("Lets play Cthulhu Dice! You are Player 1.");
      int turn = 1;
      int round = 1;
      boolean done = false;
      status();

      while (!done)
      {
         if (turn == 1)
         {
            System.out.println("********** ROUND " + round + " **********");
            round++;
         }
         int victim = 0;
         if (turn == 1)
         {
            System.out.println("Enter the player you want to attack (2, 3, 4):");
            victim = scan.nextInt();
            while (victim < 2 || victim > 4 || get(victim) == 0)
            {
               System.out.println("Error! Enter a different player:");
               victim = scan.nextInt();
            }
         }
         if (turn == 2)
         {
            if (p1 >= p3 && p1 >= p4) victim = 1;
            else if (p3 >= p4) victim = 3;
            else victim = 4;
         }
         if (turn == 3)
         {
            if (p1 >= p2 && p1 >= p4) victim = 1;
            else if (p2 >= p4) victim = 2;
            else victim = 4;
         }
         if (turn == 4)
         {
            if (p1 >= p2 && p1 >= p3) victim = 1;
            else if (p2 >= p3) victim = 2;
            else victim = 3;
         }

         System.out.println("Player " + turn + " is attacking Player " + victim + "!");
         go(turn, victim, turn, victim);
         System.out.println("Player " + victim + " is counterattacking!");
         go(victim, turn, turn, victim);
         status();

         if (p1 + p2 + p3 + p4 == 0)
         {
            System.out.println("Cthulhu has won the game!");
            done = true;
         }
         else
         {
            for (int i = 1; i <= 4; i++)
            {
               if (get(i) == p1 + p2 + p3 + p4)
               {
                  System.out.println("Player " + i + " has won the game!");
                  done = true;
               }
            }
         }
         turn = turn + 1;
         if (turn > 4)
            turn = 1;
      }
   }

   //does one roll
   public static void go(int me, int them, int caster, int victim)
   {
      int num = (int)(Math.random() * 12) + 1;
      if (num == 12)
      {
         System.out.println("Player " + me + " rolled the Eye.");
         if (me == 1)
         {
            int pick = 0;
            while (pick < 1 || pick > 4)
            {
               System.out.println("Enter 1 for Yellow Sign, 2 for Tentacle, 3 for Elder Sign, 4 for Cthulhu:");
               pick = scan.nextInt();
            }
            if (pick == 1) num = 1;
            if (pick == 2) num = 6;
            if (pick == 3) num = 10;
            if (pick == 4) num = 11;
         }
         else
         {
            System.out.println("The computer rolls again.");
            num = (int)(Math.random() * 12) + 1;
         }
      }

      if (num <= 5)
      {
         System.out.println("Player " + me + " rolled a Yellow Sign.");
         change(them, -1);
      }
      else if (num <= 9)
      {
         System.out.println("Player " + me + " rolled a Tentacle.");
         if (get(victim) > 0 && get(caster) > 0)
            change(caster, 1);
         change(victim, -1);
      }
      else if (num == 10)
      {
         System.out.println("Player " + me + " rolled an Elder Sign.");
         if (p1 + p2 + p3 + p4 < 18)
            change(me, 1);
      }
      else if (num == 11)
      {
         System.out.println("Player " + me + " rolled Cthulhu.");
         change(1, -1);
         change(2, -1);
         change(3, -1);
         change(4, -1);
      }
   }

   public static int get(int n)
   {
      if (n == 1) return p1;
      if (n == 2) return p2;
      if (n == 3) return p3;
      return p4;
   }

   public static void change(int n, int amount)
   {
      if (n == 1) p1 = Math.max(0, p1 + amount);
      if (n == 2) p2 = Math.max(0, p2 + amount);
      if (n == 3) p3 = Math.max(0, p3 + amount);
      if (n == 4) p4 = Math.max(0, p4 + amount);
   }

   public static void status()
   {
      System.out.println();
      System.out.println("Player 1 sanity: " + p1);
      System.out.println("Player 2 sanity: " + p2);
      System.out.println("Player 3 sanity: " + p3);
      System.out.println("Player 4 sanity: " + p4);
      System.out.println();
   }
}

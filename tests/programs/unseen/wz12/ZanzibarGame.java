// COMP 110 - Zanzibar
import java.util.*;

public class ZanzibarGame
{
   static int chipsA = 20;
   static int chipsB = 20;
   static int timesRolled;
   static Random gen = new Random();
   static Scanner scan = new Scanner(System.in);

   public static void main(String[] args)
   {
      System.out.print("First player, what is your name? ");
      String nameA = scan.next();
      System.out.print("Second player, what is your name? ");
      String nameB = scan.next();
      System.out.println("OK " + nameA + " and " + nameB + ", you have 20 chips each. Good luck!");

      boolean finished = false;
      while (finished == false)
      {
         System.out.println("..............................");
         System.out.println("It is " + nameA + "'s turn");
         int scoreA = Get_High_Score(3);
         int limit = timesRolled;
         System.out.println(nameA + " ends on " + scoreA);
         System.out.println();

         System.out.println("It is " + nameB + "'s turn");
         int scoreB = Get_High_Score(limit);
         System.out.println(nameB + " ends on " + scoreB);
         System.out.println();

         finished = Determine_Round_Winner(nameA, scoreA, nameB, scoreB);
      }
   }

   public static int[] Roll_Three_Dice()
   {
      int[] cup = {gen.nextInt(6) + 1, gen.nextInt(6) + 1, gen.nextInt(6) + 1};
      return cup;
   }

   public static int Get_High_Score(int limit)
   {
      int high = 0;
      timesRolled = 0;
      for (int i = 0; i < limit; i++)
      {
         int[] cup = Roll_Three_Dice();
         timesRolled++;
         System.out.println("The dice show " + cup[0] + " " + cup[1] + " " + cup[2]);
         Arrays.sort(cup);
         String key = "" + cup[0] + cup[1] + cup[2];
         System.out.println("key=" + key);

         int score = 0;
         if (key.equals("456")) score = 1008;
         else if (key.equals("111")) score = 1007;
         else if (key.equals("222")) score = 1006;
         else if (key.equals("333")) score = 1005;
         else if (key.equals("444")) score = 1004;
         else if (key.equals("555")) score = 1003;
         else if (key.equals("666")) score = 1002;
         else if (key.equals("123")) score = 1001;
         else
         {
            for (int face : cup)
            {
               if (face == 1) score += 100;
               else if (face == 6) score += 60;
               else score += face;
            }
         }

         if (score > 1000)
            System.out.println("Special combination!");
         else
            System.out.println("That makes " + score + " points");
         if (score > high)
            high = score;

         if (i < limit - 1)
         {
            System.out.print("1 = roll again, 2 = stand: ");
            int pick = scan.nextInt();
            if (pick == 2)
               break;
         }
      }
      return high;
   }

   public static boolean Determine_Round_Winner(String nameA, int scoreA, String nameB, int scoreB)
   {
      if (scoreA > scoreB)
      {
         System.out.println(nameA + " beats " + nameB);
         Transfer_Chips(true, scoreA);
      }
      else if (scoreB > scoreA)
      {
         System.out.println(nameB + " beats " + nameA);
         Transfer_Chips(false, scoreB);
      }
      else
      {
         System.out.println("Push, nobody pays");
      }
      System.out.println(nameA + ": " + chipsA + " chips");
      System.out.println(nameB + ": " + chipsB + " chips");

      if (chipsA == 0)
      {
         System.out.println(nameA + " wins the whole game!");
         return true;
      }
      if (chipsB == 0)
      {
         System.out.println(nameB + " wins the whole game!");
         return true;
      }
      return false;
   }

   public static void Transfer_Chips(boolean aWon, int score)
   {
      int num;
      if (score == 1008) num = 4;
      else if (score >= 1002) num = 3;
      else if (score == 1001) num = 2;
      else num = 1;

      if (aWon)
      {
         chipsA = chipsA - num;
         chipsB = chipsB + num;
      }
      else
      {
         chipsB = chipsB - num;
         chipsA = chipsA + num;
      }
   }
}

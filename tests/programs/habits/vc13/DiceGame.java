import java.util.*;

public class DiceGame
{
   public static void main(String[] args)
   {
      Scanner scan = new Scanner(System.in);
      String answer = "yes";
      System.out.println("CTHULHU DICE - you are Player 1");

      while (answer.toLowerCase().startsWith("y"))
      {
         int[] t = {0, 3, 3, 3, 3}; //dont use spot 0
         int caster = 1;
         int mad = 0;

         while (mad < 3)
         {
            System.out.println();
            for (int i = 1; i <= 4; i++)
               System.out.println("Player " + i + " tokens: " + t[i]);

            int victim = 0;
            if (caster == 1)
            {
               do
               {
                  System.out.println("Which player do you want to attack?");
                  victim = scan.nextInt();
               } while (victim < 2 || victim > 4 || t[victim] < 1);
            }
            else
            {
               int highest = 0;
               for (int i = 1; i <= 4; i++)
               {
                  if (i != caster && t[i] >= highest)
                  {
                     highest = t[i];
                     victim = i;
                  }
               }
            }
            System.out.println("Player " + caster + " is attacking Player " + victim);

            for (int half = 1; half <= 2; half++)
            {
               int roller = caster;
               int other = victim;
               if (half == 2)
               {
                  roller = victim;
                  other = caster;
               }
               int num = (int)(Math.random() * 12) + 1;
               while (num == 12 && roller != 1)
                  num = (int)(Math.random() * 12) + 1;
               if (num == 12)
               {
                  System.out.println("Eye! Enter 1 for Yellow Sign, 2 for Tentacle, 3 for Elder Sign, 4 for Cthulhu");
                  int[] convert = {0, 1, 6, 10, 11};
                  num = convert[scan.nextInt()];
               }
               System.out.print("Player " + roller + " rolled ");
               if (num < 6)
               {
                  System.out.println("Yellow Sign");
                  t[other] = Math.max(t[other] - 1, 0);
               }
               else if (num < 10)
               {
                  System.out.println("Tentacle");
                  if (t[victim] > 0 && t[caster] > 0)
                     t[caster]++;
                  t[victim] = Math.max(t[victim] - 1, 0);
               }
               else if (num == 10)
               {
                  System.out.println("Elder Sign");
                  if (t[1] + t[2] + t[3] + t[4] < 18)
                     t[roller]++;
               }
               else
               {
                  System.out.println("Cthulhu");
                  for (int i = 1; i <= 4; i++)
                     t[i] = Math.max(t[i] - 1, 0);
               }
            }

            mad = 0;
            for (int i = 1; i <= 4; i++)
               if (t[i] == 0)
                  mad++;
            caster++;
            if (caster == 5)
               caster = 1;
         }

         System.out.println();
         for (int i = 1; i <= 4; i++)
            System.out.println("Player " + i + " tokens: " + t[i]);
         if (mad == 4)
            System.out.println("Cthulhu has won");
         for (int i = 1; i <= 4; i++)
            if (t[i] > 0)
               System.out.println("Player " + i + " has won");
         System.out.println("Play again? yes/no");
         answer = scan.next();
      }
   }
}

/*
 * Project 4
 * Purpose: simulate the game Cthulhu Dice with 1 user and 3 computers
 */
import java.util.Random;
import java.util.Scanner;

public class Project4 {

   static int sanity1 = 3, sanity2 = 3, sanity3 = 3, sanity4 = 3;
   static Scanner kb = new Scanner(System.in);
   static Random dice = new Random();

   public static void main(String[] args) {
      printIntro();
      printSanity();
      int caster = 1;

      while (playersLeft() > 1) {
         int victim;
         int roll;
         System.out.println();

         if (caster == 1) {
            System.out.print("Please choose an opponent (2, 3, 4): ");
            victim = kb.nextInt();
            while (victim < 2 || victim > 4 || sanityOf(victim) == 0) {
               System.out.print("Error - opponent must be 2, 3 or 4 and not mad. Re-enter: ");
               victim = kb.nextInt();
            }
            roll = userRoll();
         } else {
            victim = strongest(caster);
            roll = computerRoll();
         }

         System.out.println("Player " + caster + " casts at Player " + victim + ".");
         outcome(roll, caster, victim, caster);

         System.out.println("Player " + victim + " answers the attack.");
         roll = computerRoll();
         outcome(roll, caster, victim, victim);

         printSanity();
         if (caster == 4) {
            caster = 1;
         } else {
            caster++;
         }
      } //end while

      System.out.println();
      if (playersLeft() == 0) {
         System.out.println("Every player is mad, which means Cthulhu is the winner.");
      } else {
         System.out.println("Player " + strongest(0) + " is the winner.");
      }
   } //end main

   public static void printIntro() {
      System.out.println("******************************************************");
      System.out.println("*                    CTHULHU DICE                    *");
      System.out.println("* You are Player 1. Attack the others until you are  *");
      System.out.println("* the only one with sanity.                          *");
      System.out.println("* Yellow Sign: target -1     Elder Sign: roller +1   *");
      System.out.println("* Tentacle: victim -1 and caster +1                  *");
      System.out.println("* Cthulhu: all players -1    Eye: your choice        *");
      System.out.println("******************************************************");
   } //end printIntro

   public static void printSanity() {
      System.out.println("Player 1\tPlayer 2\tPlayer 3\tPlayer 4");
      System.out.println(sanity1 + "\t\t" + sanity2 + "\t\t" + sanity3 + "\t\t" + sanity4);
   } //end printSanity

   public static int sanityOf(int p) {
      switch (p) {
         case 1: return sanity1;
         case 2: return sanity2;
         case 3: return sanity3;
         default: return sanity4;
      }
   } //end sanityOf

   public static void adjust(int p, int by) {
      int value = sanityOf(p) + by;
      if (value < 0) {
         value = 0;
      }
      switch (p) {
         case 1: sanity1 = value; break;
         case 2: sanity2 = value; break;
         case 3: sanity3 = value; break;
         default: sanity4 = value;
      }
   } //end adjust

   public static int playersLeft() {
      int count = 0;
      for (int p = 1; p <= 4; p++) {
         if (sanityOf(p) != 0) {
            count++;
         }
      }
      return count;
   } //end playersLeft

   public static int strongest(int except) {
      int who = 0;
      int max = 0;
      for (int p = 1; p <= 4; p++) {
         if (p != except && sanityOf(p) > max) {
            max = sanityOf(p);
            who = p;
         }
      }
      return who;
   } //end strongest

   public static int userRoll() {
      int roll = dice.nextInt(1, 13);
      while (roll == 12) {
         System.out.println("You have rolled the Eye.");
         System.out.print("Please choose 1) Yellow Sign 2) Tentacle 3) Elder Sign 4) Cthulhu: ");
         switch (kb.nextInt()) {
            case 1: roll = 1; break;
            case 2: roll = 6; break;
            case 3: roll = 10; break;
            case 4: roll = 11; break;
         }
      }
      return roll;
   } //end userRoll

   public static int computerRoll() {
      int roll;
      do {
         roll = dice.nextInt(1, 13);
      } while (roll == 12);
      return roll;
   } //end computerRoll

   public static void outcome(int roll, int caster, int victim, int roller) {
      System.out.print("   Player " + roller + "'s roll is ");
      if (roll <= 5) {
         System.out.println("the Yellow Sign.");
         if (roller == caster) {
            adjust(victim, -1);
         } else {
            adjust(caster, -1);
         }
      } else if (roll <= 9) {
         System.out.println("the Tentacle.");
         if (sanityOf(victim) > 0 && sanityOf(caster) > 0) {
            adjust(caster, 1);
         }
         adjust(victim, -1);
      } else if (roll == 10) {
         System.out.println("the Elder Sign.");
         if (sanity1 + sanity2 + sanity3 + sanity4 < 18) {
            adjust(roller, 1);
         }
      } else {
         System.out.println("Cthulhu.");
         for (int p = 1; p <= 4; p++) {
            adjust(p, -1);
         }
      }
   } //end outcome
} //end class

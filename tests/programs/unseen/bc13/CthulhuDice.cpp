/*********************************************
 * Program: CthulhuDice.cpp
 * Purpose: Plays Cthulhu Dice against three
 *          computer players.
 * Input:   Menu choices from the keyboard
 * Output:  What happens on each roll
 *********************************************/
#include <iostream>
#include <iomanip>
#include <vector>
#include <string>
#include <random>
#include <chrono>
using namespace std;

mt19937 gen(chrono::system_clock::now().time_since_epoch().count());

/*********************************************
 * Function: get_number
 * Asks until the user types a single digit
 *********************************************/
int get_number(string prompt) {
   string text;
   do {
      cout << prompt;
      if (!getline(cin, text))
         exit(0);
   } while (text.length() != 1 || text[0] < '0' || text[0] > '9');
   return text[0] - '0';
}

/*********************************************
 * Function: roll_die
 * Returns the name of a random side
 *********************************************/
string roll_die() {
   int n = gen() % 12;
   if (n == 0)
      return "Eye";
   if (n == 1)
      return "Cthulhu";
   if (n == 2)
      return "Elder Sign";
   if (n < 7)
      return "Tentacle";
   return "Yellow Sign";
}

/*********************************************
 * Function: get_result
 * Rolls for a player and deals with the Eye
 *********************************************/
string get_result(const vector<string> &names, int who) {
   string options[4] = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"};
   string result = roll_die();
   cout << names[who] << " rolled <" << result << ">" << endl;
   while (result == "Eye") {
      if (who == 0) {
         for (int i = 0; i < 4; i++)
            cout << " (" << i + 1 << ") " << options[i] << endl;
         int n = get_number("Change the Eye into: ");
         if (n >= 1 && n <= 4)
            result = options[n - 1];
      }
      else {
         result = roll_die();
         cout << names[who] << " rolled <" << result << ">" << endl;
      }
   }
   return result;
}

/*********************************************
 * Function: move_tokens
 * Updates the sanity for one result
 *********************************************/
void move_tokens(vector<int> &sanity, string result, int caster, int victim, bool counter) {
   if (result == "Yellow Sign") {
      int target = counter ? caster : victim;
      if (sanity[target] > 0)
         sanity[target]--;
   }
   else if (result == "Tentacle" && sanity[victim] > 0) {
      sanity[victim]--;
      if (sanity[caster] > 0)
         sanity[caster]++;
   }
   else if (result == "Elder Sign") {
      if (sanity[0] + sanity[1] + sanity[2] + sanity[3] < 18)
         sanity[counter ? victim : caster]++;
   }
   else if (result == "Cthulhu") {
      for (int &s : sanity)
         if (s > 0)
            s--;
   }
}

/*********************************************
 * Function: display
 * Prints everybody's sanity
 *********************************************/
void display(const vector<string> &names, const vector<int> &sanity) {
   for (int i = 0; i < 4; i++)
      cout << "     " << left << setw(16) << setfill('.') << names[i] << sanity[i] << endl;
}

/*********************************************
 * Function: game_over
 * True when there is a winner, and prints it
 *********************************************/
bool game_over(const vector<string> &names, const vector<int> &sanity) {
   vector<string> sane;
   for (int i = 0; i < 4; i++)
      if (sanity[i] > 0)
         sane.push_back(names[i]);
   if (sane.size() == 1)
      cout << endl << sane[0] << " is the winner!" << endl;
   if (sane.size() == 0)
      cout << endl << "Cthulhu is the winner!" << endl;
   return sane.size() < 2;
}

int main() {
   vector<string> names = {"Human", "Computer 1", "Computer 2", "Computer 3"};
   cout << "-=-=- Cthulhu Dice -=-=-" << endl;

   do {
      vector<int> sanity(4, 3);
      int caster = 0;
      display(names, sanity);

      while (true) {
         int victim = 0;
         cout << endl;
         if (caster == 0) {
            victim = get_number("Attack which computer (1, 2 or 3)? ");
            while (victim < 1 || victim > 3 || sanity[victim] == 0)
               victim = get_number("Pick a computer that still has sanity: ");
         }
         else {
            for (int i = 1; i < 4; i++)
               if (i != caster && sanity[i] > sanity[victim])
                  victim = i;
         }

         cout << names[caster] << " attacks " << names[victim] << endl;
         move_tokens(sanity, get_result(names, caster), caster, victim, false);
         display(names, sanity);
         if (game_over(names, sanity))
            break;

         cout << names[victim] << " counterattacks " << names[caster] << endl;
         move_tokens(sanity, get_result(names, victim), caster, victim, true);
         display(names, sanity);
         if (game_over(names, sanity))
            break;

         caster = (caster + 1) % 4;
      }
   } while (get_number("Play again (1-yes, 0-no)? ") == 1);

   return 0;
}

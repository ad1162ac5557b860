//Assignment 4
//This program lets the user play cthulhu dice with 3 AI
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
  //variables
  int sanity[4];
  int cthulhuPile, caster, victim, roller, other, die, choice, alive;
  char menu = ' ';

  srand(time(NULL));

  while (menu != 'Q' && menu != 'q')
  {
    //show the menu
    cout << endl;
    cout << "Cthulhu Dice Main Menu" << endl;
    cout << "P - Play" << endl;
    cout << "Q - Quit" << endl;
    cout << "Selection: ";
    menu = 'Q';
    cin >> menu;

    if (menu == 'P' || menu == 'p')
    {
      //set up the game
      for (int i = 0; i < 4; i++)
      {
        sanity[i] = 3;
      }
      cthulhuPile = 6;
      caster = 0;
      alive = 4;
      cout << "You are player 1. Every player begins with 3 sanity tokens." << endl;

      while (alive > 1)
      {
        cout << endl << "Player " << caster + 1 << " is the caster." << endl;

        //get the victim
        if (caster == 0)
        {
          do
          {
            cout << "Please select a victim that is not mad (2-4): ";
            cin >> choice;
          } while (choice < 2 || choice > 4 || sanity[choice - 1] <= 0);
          victim = choice - 1;
        }
        else
        {
          int most = sanity[0];
          victim = 0;
          for (int i = 1; i < 4; i++)
          {
            if (i != caster && sanity[i] > most)
            {
              victim = i;
            }
          }
        }
        cout << "Player " << victim + 1 << " is the victim." << endl;

        //two rolls in a turn
        for (int k = 1; k <= 2; k++)
        {
          if (k == 1)
          {
            roller = caster;
            other = victim;
            cout << "Attack: ";
          }
          else
          {
            roller = victim;
            other = caster;
            cout << "Counterattack: ";
          }

          die = rand() % 12 + 1;
          while (die == 12)
          {
            cout << "Player " << roller + 1 << " got the Eye." << endl;
            if (roller == 0)
            {
              do
              {
                cout << "Select 1 (Yellow Sign), 2 (Tentacle), 3 (Elder Sign) or 4 (Cthulhu): ";
                cin >> choice;
              } while (choice < 1 || choice > 4);
              switch (choice)
              {
                case 1: die = 5; break;
                case 2: die = 9; break;
                case 3: die = 10; break;
                case 4: die = 11; break;
              }
            }
            else
            {
              die = rand() % 12 + 1;
            }
          }

          if (die < 6)
          {
            cout << "Player " << roller + 1 << " got the Yellow Sign." << endl;
            if (sanity[other] > 0)
            {
              sanity[other] -= 1;
              cthulhuPile += 1;
            }
          }
          else if (die < 10)
          {
            cout << "Player " << roller + 1 << " got the Tentacle." << endl;
            if (sanity[victim] > 0)
            {
              sanity[victim] -= 1;
              if (sanity[caster] > 0)
                sanity[caster] += 1;
              else
                cthulhuPile += 1;
            }
          }
          else if (die == 10)
          {
            cout << "Player " << roller + 1 << " got the Elder Sign." << endl;
            if (cthulhuPile > 0)
            {
              sanity[roller] += 1;
              cthulhuPile -= 1;
            }
          }
          else
          {
            cout << "Player " << roller + 1 << " got Cthulhu." << endl;
            for (int i = 0; i < 4; i++)
            {
              if (sanity[i] > 0)
              {
                sanity[i] -= 1;
                cthulhuPile += 1;
              }
            }
          }
        }

        //output the totals
        alive = 0;
        for (int i = 0; i < 4; i++)
        {
          cout << "  Player " << i + 1 << " has " << sanity[i] << " sanity tokens." << endl;
          if (sanity[i] > 0)
            alive++;
        }
        caster = (caster + 1) % 4;
      }

      //output the winner
      if (alive == 0)
        cout << "Cthulhu is victorious!" << endl;
      for (int i = 0; i < 4; i++)
      {
        if (sanity[i] > 0)
          cout << "Player " << i + 1 << " is victorious!" << endl;
      }
    }
  }
  return 0;
}

#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

int counterAttack(int p);
void checkMad();

int main()
{
    int human = 3;
    int comp1 = 3;
    int comp2 = 3;
    int comp3 = 3;
    int choice = 0;
    int dice = 0;
    int target = 0;
    bool mad = false;
    srand(time(0));

    cout << "CTHULHU DICE GAME" << endl;

    for (int round = 1; round <= 5; round++)
    {
        cout << endl << "ROUND " << round << endl;
        cout << "human " << human << "  comp1 " << comp1 << "  comp2 " << comp2 << "  comp3 " << comp3 << endl;
        cout << "what comp do you want to attack ";
        cin >> choice;
        dice = rand() % 11 + 1;
        if (dice <= 5) {
            cout << "human got a yellow sign" << endl;
            if (choice == 1 && comp1 > 0) comp1--;
            if (choice == 2 && comp2 > 0) comp2--;
            if (choice == 3 && comp3 > 0) comp3--;
        }
        else if (dice <= 9) {
            cout << "human got a tentacle" << endl;
            if (choice == 1 && comp1 > 0) comp1--;
            if (choice == 2 && comp2 > 0) comp2--;
            if (choice == 3 && comp3 > 0) comp3--;
        }
        else if (dice == 10) {
            cout << "human got a elder sign" << endl;
            human++;
        }
        else if (dice == 11) {
            cout << "human got cthulhu" << endl;
            if (human > 0) human--;
            if (comp1 > 0) comp1--;
            if (comp2 > 0) comp2--;
            if (comp3 > 0) comp3--;
        }
        else if (dice == 12) {
            cout << "human got a eye" << endl;
        }
        counterAttack(choice);

        for (int c = 1; c <= 3; c++)
        {
            target = c - 1;
            if (target == 0)
                cout << "comp" << c << " attacks human" << endl;
            else
                cout << "comp" << c << " attacks comp" << target << endl;
            dice = rand() % 11 + 1;
            if (dice <= 5) {
                cout << "comp" << c << " got a yellow sign" << endl;
                if (target == 0 && human > 0) human--;
                if (target == 1 && comp1 > 0) comp1--;
                if (target == 2 && comp2 > 0) comp2--;
            }
            else if (dice <= 9) {
                cout << "comp" << c << " got a tentacle" << endl;
                if (target == 0 && human > 0) human--;
                if (target == 1 && comp1 > 0) comp1--;
                if (target == 2 && comp2 > 0) comp2--;
            }
            else if (dice == 10) {
                cout << "comp" << c << " got a elder sign" << endl;
                if (c == 1) comp1++;
                if (c == 2) comp2++;
                if (c == 3) comp3++;
            }
            else if (dice == 11) {
                cout << "comp" << c << " got cthulhu" << endl;
                if (human > 0) human--;
                if (comp1 > 0) comp1--;
                if (comp2 > 0) comp2--;
                if (comp3 > 0) comp3--;
            }
            counterAttack(target);
        }
        checkMad();
    }

    cout << endl << "human " << human << "  comp1 " << comp1 << "  comp2 " << comp2 << "  comp3 " << comp3 << endl;
    if (human > comp1 && human > comp2 && human > comp3)
        cout << "human wins" << endl;
    else if (comp1 > comp2 && comp1 > comp3)
        cout << "comp1 wins" << endl;
    else if (comp2 > comp3)
        cout << "comp2 wins" << endl;
    else
        cout << "comp3 wins" << endl;

    return 0;
}

int counterAttack(int p)
{
    return 0;
}

void checkMad()
{
    /*
    if (human == 0)
        mad = true;
    */
}

/*
 * Program 4 - Cthulhu Dice
 * Plays the dice game with one person and three computer players.
 */
#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>

using namespace std;

const int PLAYERS = 4;
const int MAX_TOKENS = 18;
const string NAMES[PLAYERS] = {"Human", "Abdul", "Wilbur", "Lavinia"};

enum Face { YELLOW, TENTACLE, ELDER, CTHULHU, EYE };
const string FACE_NAMES[] = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};

void showRules();
void showTable(int sanity[]);
int getNumber(int low, int high);
Face rollDie();
Face getResult(int roller);
int getVictim(int sanity[], int caster);
void doResult(int sanity[], Face f, int caster, int victim, int roller);
int countSane(int sanity[]);

int main()
{
    char again = 'n';
    srand(time(NULL));
    showRules();

    do {
        int sanity[PLAYERS] = {3, 3, 3, 3};
        int caster = 0;
        showTable(sanity);

        while (countSane(sanity) > 1) {
            int victim = getVictim(sanity, caster);
            cout << NAMES[caster] << " casts a spell on " << NAMES[victim] << "." << endl;
            doResult(sanity, getResult(caster), caster, victim, caster);

            cout << NAMES[victim] << " responds." << endl;
            doResult(sanity, getResult(victim), caster, victim, victim);

            showTable(sanity);
            caster = (caster + 1) % PLAYERS;
        }

        if (countSane(sanity) == 0) {
            cout << "No minds are left. The winner is Cthulhu." << endl;
        }
        for (int i = 0; i < PLAYERS; i++) {
            if (sanity[i] > 0) {
                cout << "The winner is " << NAMES[i] << "." << endl;
            }
        }

        again = 'n';
        cout << "Another game (y/n)? ";
        cin >> again;
    } while (again == 'y' || again == 'Y');

    return 0;
}

void showRules()
{
    cout << "=============== HOW TO PLAY ===============" << endl;
    cout << "Everyone has 3 sanity. Keep yours to win." << endl;
    cout << " Yellow Sign : your target loses 1" << endl;
    cout << " Tentacle    : caster steals 1 from victim" << endl;
    cout << " Elder Sign  : you get 1 from Cthulhu" << endl;
    cout << " Cthulhu     : everyone loses 1" << endl;
    cout << " Eye         : you choose" << endl;
    cout << "If everyone goes mad, Cthulhu wins!" << endl;
    cout << "===========================================" << endl;
}

void showTable(int sanity[])
{
    cout << endl;
    for (int i = 0; i < PLAYERS; i++) {
        cout << setw(10) << NAMES[i];
    }
    cout << endl;
    for (int i = 0; i < PLAYERS; i++) {
        if (sanity[i] == 0)
            cout << setw(10) << "MAD";
        else
            cout << setw(10) << sanity[i];
    }
    cout << endl << endl;
}

// keeps asking until the number is in range
int getNumber(int low, int high)
{
    int n = 0;
    cin >> n;
    while (cin.fail() || n < low || n > high) {
        cin.clear();
        cin.ignore(1000, '\n');
        cout << "Please enter " << low << " to " << high << ": ";
        cin >> n;
    }
    return n;
}

Face rollDie()
{
    int r = rand() % 12;
    if (r < 5) return YELLOW;
    if (r < 9) return TENTACLE;
    if (r == 9) return ELDER;
    if (r == 10) return CTHULHU;
    return EYE;
}

// rolls and takes care of the eye
Face getResult(int roller)
{
    Face f = rollDie();
    cout << "  The die shows: " << FACE_NAMES[f] << endl;
    while (f == EYE) {
        if (roller == 0) {
            for (int i = 0; i < 4; i++) {
                cout << "    " << i + 1 << ") " << FACE_NAMES[i] << endl;
            }
            cout << "  Which result would you like? ";
            f = static_cast<Face>(getNumber(1, 4) - 1);
        } else {
            f = rollDie();
            cout << "  The die shows: " << FACE_NAMES[f] << endl;
        }
    }
    return f;
}

int getVictim(int sanity[], int caster)
{
    int v = -1;
    if (caster == 0) {
        for (int i = 1; i < PLAYERS; i++) {
            if (sanity[i] > 0)
                cout << "  " << i << ") " << NAMES[i] << endl;
        }
        cout << "Select your victim: ";
        v = getNumber(1, 3);
        while (sanity[v] == 0) {
            cout << NAMES[v] << " is mad, select someone else: ";
            v = getNumber(1, 3);
        }
    } else {
        int most = 0;
        for (int i = 0; i < PLAYERS; i++) {
            if (i != caster && sanity[i] > most) {
                most = sanity[i];
                v = i;
            }
        }
    }
    return v;
}

void doResult(int sanity[], Face f, int caster, int victim, int roller)
{
    int target = (roller == caster) ? victim : caster;
    int total = 0;

    switch (f) {
    case YELLOW:
        if (sanity[target] > 0) {
            sanity[target]--;
            cout << "  " << NAMES[target] << " gives a token to Cthulhu." << endl;
        } else {
            cout << "  No effect." << endl;
        }
        break;
    case TENTACLE:
        if (sanity[victim] == 0) {
            cout << "  No effect." << endl;
        } else if (sanity[caster] == 0) {
            sanity[victim]--;
            cout << "  " << NAMES[victim] << " gives a token to Cthulhu." << endl;
        } else {
            sanity[victim]--;
            sanity[caster]++;
            cout << "  " << NAMES[victim] << " gives a token to " << NAMES[caster] << "." << endl;
        }
        break;
    case ELDER:
        for (int i = 0; i < PLAYERS; i++)
            total += sanity[i];
        if (total < MAX_TOKENS) {
            sanity[roller]++;
            cout << "  " << NAMES[roller] << " recovers a token." << endl;
        } else {
            cout << "  No effect." << endl;
        }
        break;
    default:
        for (int i = 0; i < PLAYERS; i++) {
            if (sanity[i] > 0)
                sanity[i]--;
        }
        cout << "  All players give up a token." << endl;
    }
}

int countSane(int sanity[])
{
    int count = 0;
    for (int i = 0; i < PLAYERS; i++) {
        if (sanity[i] > 0)
            count++;
    }
    return count;
}

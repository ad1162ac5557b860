// CS 135 - Chapter 6 project
// Cthulhu Dice

#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>

using namespace std;

const int NUM_PLAYERS = 4;
const int START_SANITY = 3;
const int MAX_SANITY = 18;

enum Face { YELLOW_SIGN, TENTACLE, ELDER_SIGN, CTHULHU, EYE };

struct Player {
    string name;
    int sanity;
    bool human;
};

Face rollDie();
string faceName(Face f);
int readNumber(int low, int high);
int askVictim(Player players[]);
int findVictim(Player players[], int caster);
void doRoll(Player players[], int roller, int target, int &pool);
int countSane(Player players[]);
void printTable(Player players[], int pool);

int main() {
    srand(time(0));

    Player players[NUM_PLAYERS];
    for (int i = 0; i < NUM_PLAYERS; i++) {
        players[i].name = "Player " + to_string(i + 1);
        players[i].sanity = START_SANITY;
        players[i].human = (i == 0);
    }
    int pool = MAX_SANITY - NUM_PLAYERS * START_SANITY;

    cout << "Welcome to Cthulhu Dice. You are Player 1." << endl;
    printTable(players, pool);

    int caster = 0;
    while (countSane(players) > 1) {
        int victim;
        cout << "It is " << players[caster].name << "'s turn." << endl;
        if (players[caster].human) {
            victim = askVictim(players);
        } else {
            victim = findVictim(players, caster);
        }

        cout << players[caster].name << " attacks " << players[victim].name << "." << endl;
        doRoll(players, caster, victim, pool);

        cout << players[victim].name << " counterattacks." << endl;
        doRoll(players, victim, caster, pool);

        printTable(players, pool);
        caster = (caster + 1) % NUM_PLAYERS;
    }

    if (countSane(players) == 0) {
        cout << "Everyone is mad. Cthulhu wins!" << endl;
    } else {
        for (int i = 0; i < NUM_PLAYERS; i++) {
            if (players[i].sanity > 0) {
                cout << players[i].name << " wins the game!" << endl;
            }
        }
    }
    return 0;
}

// Rolls the 12 sided die
Face rollDie() {
    int n = rand() % 12;
    if (n < 5) return YELLOW_SIGN;
    if (n < 9) return TENTACLE;
    if (n == 9) return ELDER_SIGN;
    if (n == 10) return CTHULHU;
    return EYE;
}

string faceName(Face f) {
    const string names[] = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
    return names[f];
}

// Keeps asking until the number is in range
int readNumber(int low, int high) {
    int n;
    while (!(cin >> n) || n < low || n > high) {
        if (cin.eof()) exit(0);
        cin.clear();
        cin.ignore(1000, '\n');
        cout << "Please enter a number from " << low << " to " << high << ": ";
    }
    return n;
}

int askVictim(Player players[]) {
    cout << "Who do you want to attack (2-4)? ";
    int v = readNumber(2, 4) - 1;
    while (players[v].sanity == 0) {
        cout << players[v].name << " is mad, pick someone else: ";
        v = readNumber(2, 4) - 1;
    }
    return v;
}

// The computer goes for the first player with the most sanity
int findVictim(Player players[], int caster) {
    int best = -1;
    for (int i = 0; i < NUM_PLAYERS; i++) {
        if (i != caster && (best == -1 || players[i].sanity > players[best].sanity)) {
            best = i;
        }
    }
    return best;
}

// Rolls once and carries out the result
void doRoll(Player players[], int roller, int target, int &pool) {
    Face f = rollDie();
    cout << "  " << players[roller].name << " rolled: " << faceName(f) << endl;

    while (f == EYE) {
        if (players[roller].human) {
            cout << "  1) Yellow Sign  2) Tentacle  3) Elder Sign  4) Cthulhu" << endl;
            cout << "  Pick a result: ";
            f = static_cast<Face>(readNumber(1, 4) - 1);
        } else {
            f = rollDie();
            cout << "  " << players[roller].name << " rolled again: " << faceName(f) << endl;
        }
    }

    switch (f) {
    case YELLOW_SIGN:
        if (players[target].sanity > 0) {
            players[target].sanity--;
            pool++;
            cout << "  " << players[target].name << " loses a token to Cthulhu." << endl;
        }
        break;
    case TENTACLE:
        if (players[target].sanity > 0) {
            players[target].sanity--;
            if (players[roller].sanity > 0) {
                players[roller].sanity++;
                cout << "  " << players[roller].name << " takes a token from " << players[target].name << "." << endl;
            } else {
                pool++;
                cout << "  " << players[target].name << "'s token goes to Cthulhu." << endl;
            }
        }
        break;
    case ELDER_SIGN:
        if (pool > 0) {
            pool--;
            players[roller].sanity++;
            cout << "  " << players[roller].name << " gains a token from Cthulhu." << endl;
        } else {
            cout << "  Cthulhu has no tokens left." << endl;
        }
        break;
    default:
        for (int i = 0; i < NUM_PLAYERS; i++) {
            if (players[i].sanity > 0) {
                players[i].sanity--;
                pool++;
            }
        }
        cout << "  Everybody loses a token." << endl;
    }
}

int countSane(Player players[]) {
    int count = 0;
    for (int i = 0; i < NUM_PLAYERS; i++) {
        if (players[i].sanity > 0) count++;
    }
    return count;
}

void printTable(Player players[], int pool) {
    cout << endl;
    for (int i = 0; i < NUM_PLAYERS; i++) {
        cout << players[i].name << ": " << players[i].sanity;
        if (players[i].sanity == 0) cout << " (mad)";
        cout << endl;
    }
    cout << "Cthulhu: " << pool << endl << endl;
}

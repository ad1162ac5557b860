#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <unistd.h>
using namespace std;

struct Cultist { string name; int sanity; };
const string RED = "\033[31m", GREEN = "\033[32m", RESET = "\033[0m";
const string DIE[12] = {"Yellow Sign", "Tentacle", "Yellow Sign", "Tentacle", "Yellow Sign", "Tentacle",
                        "Yellow Sign", "Tentacle", "Yellow Sign", "Elder Sign", "Cthulhu", "Eye"};
const string SPOOKY[3] = {"The candles flicker...", "Something stirs below...", "The stars are right..."};

int readInt() {
    string s;
    if (!(cin >> s)) exit(0);
    return atoi(s.c_str());
}

void bars(Cultist c[]) {
    for (int i = 0; i < 4; i++) {
        cout << "    " << c[i].name << "\t";
        if (c[i].sanity > 0) cout << GREEN << string(c[i].sanity, '*') << RESET << endl;
        else cout << RED << "MAD" << RESET << endl;
    }
}

void spell(Cultist c[], int caster, int victim, int who) {
    usleep(150000);
    string r = DIE[rand() % 12];
    cout << c[who].name << " -> [" << r << "]" << endl;
    while (r == "Eye") {
        if (who == 0) {
            cout << "The Eye sees all! 1=Tentacle 2=Yellow Sign 3=Cthulhu 4=Elder Sign > ";
            string options[4] = {"Tentacle", "Yellow Sign", "Cthulhu", "Elder Sign"};
            int n = readInt();
            if (n >= 1 && n <= 4) r = options[n - 1];
        } else {
            r = DIE[rand() % 12];
            cout << c[who].name << " -> [" << r << "] (reroll)" << endl;
        }
    }
    int other = (who == caster) ? victim : caster;
    int total = 0;
    for (int i = 0; i < 4; i++) total += c[i].sanity;
    if (r == "Yellow Sign" && c[other].sanity > 0) c[other].sanity--;
    if (r == "Tentacle" && c[victim].sanity > 0) {
        c[victim].sanity--;
        if (c[caster].sanity > 0) c[caster].sanity++;
    }
    if (r == "Elder Sign" && total < 18) c[who].sanity++;
    if (r == "Cthulhu")
        for (int i = 0; i < 4; i++)
            if (c[i].sanity > 0) c[i].sanity--;
    bars(c);
}

void play() {
    Cultist c[4] = {{"You", 3}, {"Bot A", 3}, {"Bot B", 3}, {"Bot C", 3}};
    bars(c);
    int turn = 0;
    while (true) {
        cout << endl << SPOOKY[rand() % 3] << endl;
        int victim = 0;
        if (turn == 0) {
            while (victim < 1 || victim > 3 || c[victim].sanity == 0) {
                for (int i = 1; i < 4; i++)
                    if (c[i].sanity > 0) cout << "[" << i << "] " << c[i].name << endl;
                cout << "Victim > ";
                victim = readInt();
            }
        } else {
            for (int i = 1; i < 4; i++)
                if (i != turn && c[i].sanity > c[victim].sanity) victim = i;
        }
        cout << "Caster: " << c[turn].name << "   Victim: " << c[victim].name << endl;
        spell(c, turn, victim, turn);
        // mad people can't be attacked
        if (c[turn].sanity > 0) spell(c, turn, victim, victim);
        int left = 0, winner = 0;
        for (int i = 0; i < 4; i++)
            if (c[i].sanity > 0) { left++; winner = i; }
        if (left == 0) { cout << RED << "All minds are lost. CTHULHU WINS" << RESET << endl; return; }
        if (left == 1) { cout << GREEN << "WINNER: " << c[winner].name << RESET << endl; return; }
        turn++;
        if (turn > 3) turn = 0;
    }
}

int main() {
    srand(time(NULL));
    int choice = 0;
    while (choice != 3) {
        cout << "\n  /\\(;,;)/\\  CTHULHU DICE\n1. Play\n2. Rules\n3. Quit\n> ";
        choice = readInt();
        if (choice == 1) play();
        if (choice == 2) cout << "Attack the others with the die. Be the last one sane." << endl;
    }
}

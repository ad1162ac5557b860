#include <iomanip>
#include <iostream>
#include <random>
#include <vector>
#include "Player.h"
using namespace std;

enum Face { YELLOW, TENTACLE, ELDER, CTHULHU, EYE };
const string LABEL[] = {"YELLOW SIGN", "TENTACLE", "ELDER SIGN", "CTHULHU", "EYE"};
mt19937 engine(random_device{}());
vector<Player> players;
int pool = 6;

string ask(string prompt) {
    string line;
    cout << prompt;
    if (!getline(cin, line)) exit(0);
    return line;
}

Face throwDie() {
    uniform_int_distribution<int> d12(1, 12);
    int v = d12(engine);
    return v <= 5 ? YELLOW : v <= 9 ? TENTACLE : v == 10 ? ELDER : v == 11 ? CTHULHU : EYE;
}

void cast(Player &caster, Player &victim, bool response) {
    Player &roller = response ? victim : caster;
    Player &target = response ? caster : victim;
    if (roller.isHuman()) ask("Press Enter to roll...");
    Face f = throwDie();
    while (f == EYE && !roller.isHuman()) f = throwDie();
    cout << "  " << roller.getName() << " throws: " << LABEL[f] << "\n";
    while (f == EYE) {
        string s = ask("Choose (Y)ellow Sign, (T)entacle, (E)lder Sign or (C)thulhu: ");
        size_t at = s.empty() ? string::npos : string("YTEC").find(toupper(s[0]));
        if (at != string::npos) f = Face(at);
    }
    switch (f) {
    case YELLOW:
        if (target.lose()) pool++;
        break;
    case TENTACLE:
        if (victim.lose()) {
            if (caster.isMad()) pool++;
            else caster.gain();
        }
        break;
    case ELDER:
        if (pool > 0) { pool--; roller.gain(); }
        break;
    default:
        for (Player &p : players)
            if (p.lose()) pool++;
    }
}

void table() {
    cout << "\n" << left << setw(4) << "#" << setw(14) << "Name" << setw(8) << "Sanity" << "State\n";
    for (int i = 0; i < 4; i++)
        cout << setw(4) << i + 1 << setw(14) << players[i].getName() << setw(8)
             << players[i].getTokens() << (players[i].isMad() ? "Mad" : "Sane") << "\n";
    cout << "Cthulhu is holding " << pool << "\n\n";
}

int main() {
    string me = ask("Enter your name: ");
    players = {Player(me.empty() ? "Human" : me, true), Player("Armitage", false),
               Player("Carter", false), Player("Pickman", false)};
    for (int c = 0;; c = (c + 1) % 4) {
        table();
        int v = (c + 1) % 4;
        if (players[c].isHuman()) {
            do {
                v = atoi(ask("Enter the # of a sane opponent to attack: ").c_str()) - 1;
            } while (v < 1 || v > 3 || players[v].isMad());
        } else {
            for (int k = 2; k < 4; k++)
                if (players[(c + k) % 4].getTokens() > players[v].getTokens()) v = (c + k) % 4;
        }
        cout << players[c].getName() << " casts a spell on " << players[v].getName() << ".\n";
        cast(players[c], players[v], false);
        if (!players[v].isMad()) cast(players[c], players[v], true);
        else cout << "  " << players[v].getName() << " has gone mad and cannot respond.\n";
        vector<string> alive;
        for (Player &p : players)
            if (!p.isMad()) alive.push_back(p.getName());
        if (alive.size() < 2) {
            table();
            cout << "The winner is " << (alive.empty() ? "Cthulhu" : alive[0]) << ".\n";
            return 0;
        }
    }
}

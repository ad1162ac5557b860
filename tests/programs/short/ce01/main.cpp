#include <chrono>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>
using namespace std;

struct Town { string name; int sanity; };
Town towns[4] = {{"Arkham", 3}, {"Dunwich", 3}, {"Innsmouth", 3}, {"Kingsport", 3}};
mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());
int hoard = 6;

string rollDie() {
    switch (rng() % 12) {
    case 0: return "Eye";
    case 1: return "Cthulhu";
    case 2: return "Elder Sign";
    case 3: case 4: case 5: case 6: return "Tentacle";
    default: return "Yellow Sign";
    }
}

int prompt(const string &text) {
    string s;
    cout << text << flush;
    if (!(cin >> s)) exit(0);
    return atoi(s.c_str());
}

void pay(int &from, int &to) {
    if (from > 0) { from--; to++; }
}

void doRoll(int roller, int caster, int victim) {
    string face = "Eye";
    while (face == "Eye") {
        face = rollDie();
        cout << "Die for " << towns[roller].name << " shows \"" << face << "\"\n";
        while (face == "Eye" && roller == 0) {
            int n = prompt("1) Cthulhu 2) Elder Sign 3) Tentacle 4) Yellow Sign -- choose: ");
            if (n == 1) face = "Cthulhu";
            if (n == 2) face = "Elder Sign";
            if (n == 3) face = "Tentacle";
            if (n == 4) face = "Yellow Sign";
        }
    }
    int &c = towns[caster].sanity, &v = towns[victim].sanity;
    if (face == "Yellow Sign") pay(roller == caster ? v : c, hoard);
    else if (face == "Tentacle") pay(v, c > 0 ? c : hoard);
    else if (face == "Elder Sign") pay(hoard, towns[roller].sanity);
    else for (Town &t : towns) pay(t.sanity, hoard);
}

int printTable() {
    int sane = 0;
    cout << "\n#  Town        Tokens  Mind\n";
    for (int i = 0; i < 4; i++) {
        cout << i + 1 << "  " << left << setw(12) << towns[i].name << setw(8) << towns[i].sanity
             << (towns[i].sanity ? "Sane" : "Insane") << "\n";
        sane += towns[i].sanity > 0;
    }
    return sane;
}

int main() {
    cout << "You defend Arkham.\n";
    for (int caster = 0; printTable() > 1; caster = (caster + 1) % 4) {
        int victim = (caster + 1) % 4;
        if (caster == 0) {
            do victim = prompt("Row # of the town to strike: ") - 1;
            while (victim < 1 || victim > 3 || towns[victim].sanity == 0);
        } else {
            for (int i = victim; i != caster; i = (i + 1) % 4)
                if (towns[i].sanity > towns[victim].sanity) victim = i;
        }
        cout << towns[caster].name << " strikes at " << towns[victim].name << "\n";
        doRoll(caster, caster, victim);
        doRoll(victim, caster, victim);
    }
    string winner = "Cthulhu";
    for (Town &t : towns)
        if (t.sanity > 0) winner = t.name;
    cout << "When the dust settles, " << winner << " prevails.\n";
}

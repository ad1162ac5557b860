// Cthulhu Dice
// Extra credit: the table can have 2 to 6 players (the normal game is 4).

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>
#include <random>
#include <string>
#include <vector>

using namespace std;

// Every one of the 18 tokens remembers who owns it.
const int TOKENS = 18;
const int GREAT_OLD_ONE = 0;
const int HUMAN = 1;

vector<int> owner(TOKENS, GREAT_OLD_ONE);
int seats = 4;

const map<char, string> LABEL = {
    {'y', "Yellow Sign"}, {'t', "Tentacle"}, {'e', "Elder Sign"}, {'c', "Cthulhu"}, {'i', "Eye"},
};

string ask(const string &prompt) {
    string reply;
    cout << prompt << flush;
    if (!getline(cin, reply)) exit(0);
    return reply;
}

string who(int p) {
    if (p == GREAT_OLD_ONE) return "Cthulhu";
    return "Cultist " + to_string(p);
}

int held(int p) {
    int n = 0;
    for (int o : owner)
        if (o == p) n++;
    return n;
}

// Hands one token over, if the giver has one.
void pass(int from, int to) {
    for (int &o : owner) {
        if (o == from) {
            o = to;
            cout << "      token: " << who(from) << " => " << who(to) << "\n";
            return;
        }
    }
    cout << "      " << who(from) << " has no token to give\n";
}

vector<int> saneSeats() {
    vector<int> result;
    for (int p = 1; p <= seats; p++)
        if (held(p) > 0) result.push_back(p);
    return result;
}

void scoreboard() {
    cout << "\n";
    for (int p = 1; p <= seats; p++) {
        printf("  %-10s %2d ", who(p).c_str(), held(p));
        for (int i = 0; i < held(p); i++) printf("o");
        printf("%s\n", held(p) == 0 ? "~mad~" : "");
    }
    printf("  %-10s %2d\n\n", "Cthulhu", held(GREAT_OLD_ONE));
}

char d12() {
    static random_device source;
    static uniform_int_distribution<int> side(0, 11);
    return "yyyyytttteci"[side(source)];
}

char rollFor(int p) {
    for (;;) {
        char face = d12();
        cout << "   " << who(p) << " rolls " << LABEL.at(face) << "\n";
        if (face != 'i') return face;
        while (p == HUMAN) {
            string reply = ask("   Choose [y]ellow sign, [t]entacle, [e]lder sign or [c]thulhu: ");
            char pick = reply.empty() ? ' ' : tolower(reply[0]);
            if (pick != 'i' && LABEL.count(pick)) return pick;
        }
    }
}

void resolve(int roller, int caster, int victim) {
    char face = rollFor(roller);
    if (face == 'y') {
        pass(roller == caster ? victim : caster, GREAT_OLD_ONE);
    } else if (face == 't') {
        pass(victim, held(caster) > 0 ? caster : GREAT_OLD_ONE);
    } else if (face == 'e') {
        pass(GREAT_OLD_ONE, roller);
    } else {
        for (int p : saneSeats()) pass(p, GREAT_OLD_ONE);
    }
}

int humanVictim() {
    for (;;) {
        int p = atoi(ask("Number of the cultist to attack: ").c_str());
        if (p == HUMAN)
            cout << "You cannot attack yourself.\n";
        else if (p < 1 || p > seats)
            cout << "Enter a number from 2 to " << seats << ".\n";
        else if (held(p) == 0)
            cout << who(p) << " is mad and cannot be attacked.\n";
        else
            return p;
    }
}

// Looks clockwise from the caster, so ties go to whoever plays soonest.
int computerVictim(int caster) {
    int best = caster % seats + 1;
    for (int p = best; p != caster; p = p % seats + 1)
        if (held(p) > held(best)) best = p;
    return best;
}

int main() {
    cout << "Ia! Ia! Cthulhu Dice!\n";
    do {
        string reply = ask("How many players (2-6, Enter for 4)? ");
        seats = reply.empty() ? 4 : atoi(reply.c_str());
    } while (seats < 2 || seats > 6);

    for (int i = 0; i < seats * 3; i++) owner[i] = i / 3 + 1;
    cout << "You are Cultist 1.\n";
    scoreboard();

    int caster = HUMAN;
    while (saneSeats().size() > 1) {
        int victim = caster == HUMAN ? humanVictim() : computerVictim(caster);
        cout << who(caster) << " attacks " << who(victim) << "\n";
        resolve(caster, caster, victim);
        cout << who(victim) << " counterattacks\n";
        resolve(victim, caster, victim);
        scoreboard();
        caster = caster % seats + 1;
    }

    vector<int> sane = saneSeats();
    cout << who(sane.empty() ? GREAT_OLD_ONE : sane[0]) << " wins the game.\n";
    return 0;
}

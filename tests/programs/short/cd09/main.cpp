#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

enum Symbol { YELLOW = 1, TENTACLE, ELDER, CTHULHU, EYE };
const char *TEXT[] = {"", "YellowSign", "Tentacle", "ElderSign", "Cthulhu", "Eye"};

struct Player {
    int id;
    int sanity;
};

Symbol toss(const Player &p) {
    int r = rand() % 120;
    Symbol s = EYE;
    if (r < 50) s = YELLOW;
    else if (r < 90) s = TENTACLE;
    else if (r < 100) s = ELDER;
    else if (r < 110) s = CTHULHU;
    cout << "[ROLL] P" << p.id << " " << TEXT[s] << endl;
    return s;
}

int getInt(const char *msg, int lo, int hi) {
    int x = 0;
    while (x < lo || x > hi) {
        cout << "[INPUT] " << msg;
        if (!(cin >> x)) {
            if (cin.eof()) exit(0);
            cin.clear();
            cin.ignore(256, '\n');
        }
    }
    return x;
}

void effect(Player t[], Player &roller, Player &caster, Player &victim) {
    Symbol s = toss(roller);
    if (s == EYE && roller.id == 1)
        s = Symbol(getInt("1:YellowSign 2:Tentacle 3:ElderSign 4:Cthulhu ? ", 1, 4));
    while (s == EYE) s = toss(roller);
    Player &target = roller.id == caster.id ? victim : caster;
    int held = t[0].sanity + t[1].sanity + t[2].sanity + t[3].sanity;
    if (s == YELLOW && target.sanity > 0) target.sanity--;
    if (s == TENTACLE && victim.sanity > 0) {
        victim.sanity--;
        if (caster.sanity > 0) caster.sanity++;
    }
    if (s == ELDER && held < 18) roller.sanity++;
    if (s == CTHULHU)
        for (int i = 0; i < 4; i++)
            if (t[i].sanity > 0) t[i].sanity--;
}

int main() {
    srand(time(0));
    Player t[4] = {{1, 3}, {2, 3}, {3, 3}, {4, 3}};
    cout << "[INFO] You control P1" << endl;
    for (int c = 0;; c = (c + 1) % 4) {
        int sane = 0, id = 0, v = 0, most = 0;
        cout << "[STATE]";
        for (Player &p : t) {
            cout << " P" << p.id << " " << p.sanity << " |";
            if (p.sanity > 0) { sane++; id = p.id; }
        }
        cout << endl;
        if (sane == 0) { cout << "[END] Cthulhu is victorious" << endl; break; }
        if (sane == 1) { cout << "[END] P" << id << " is victorious" << endl; break; }
        if (c == 0) {
            do v = getInt("sane player to attack (2-4)? ", 2, 4) - 1;
            while (t[v].sanity == 0);
        } else {
            for (int i = 0; i < 4; i++)
                if (i != c && t[i].sanity > most) { most = t[i].sanity; v = i; }
        }
        cout << "[ATTACK] P" << c + 1 << " on P" << v + 1 << endl;
        effect(t, t[c], t[c], t[v]);
        if (t[v].sanity > 0 && t[c].sanity > 0) effect(t, t[v], t[c], t[v]);
    }
}

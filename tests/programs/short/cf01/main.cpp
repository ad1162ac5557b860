#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int sanity[4] = {3, 3, 3, 3};
int pool = 6;
string faces[5] = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};

int rollDie() {
    int r = rand() % 12 + 1;
    if (r <= 5) return 0;
    if (r <= 9) return 1;
    return r - 8;
}

void lose(int p) {
    if (sanity[p] > 0) {
        sanity[p]--;
        pool++;
    }
}

void doRoll(int roller, int caster, int victim) {
    int f = rollDie();
    cout << "Player " << roller + 1 << " rolled " << faces[f] << endl;
    while (f == 4) {
        if (roller == 0) {
            int c;
            cout << "1) Yellow Sign 2) Tentacle 3) Elder Sign 4) Cthulhu\nYour pick: ";
            if (!(cin >> c)) exit(0);
            if (c >= 1 && c <= 4) f = c - 1;
        } else {
            f = rollDie();
            cout << "Rerolling... " << faces[f] << endl;
        }
    }
    if (f == 0) {
        lose(roller == caster ? victim : caster);
    } else if (f == 1 && sanity[victim] > 0) {
        sanity[victim]--;
        if (sanity[caster] > 0) sanity[caster]++;
        else pool++;
    } else if (f == 2 && pool > 0) {
        pool--;
        sanity[roller]++;
    } else if (f == 3) {
        for (int i = 0; i < 4; i++) lose(i);
    }
}

int main() {
    srand(time(0));
    int caster = 0, sane = 4, last = 0;
    cout << "CTHULHU DICE - you are Player 1, everybody has 3 sanity" << endl;
    while (sane > 1) {
        int v = -1;
        if (caster == 0) {
            do {
                cout << "Who do you attack (2-4)? ";
                if (!(cin >> v)) return 0;
                v--;
            } while (v < 1 || v > 3 || sanity[v] == 0);
        } else {
            for (int i = 0; i < 4; i++)
                if (i != caster && (v == -1 || sanity[i] > sanity[v])) v = i;
        }
        cout << "\nPlayer " << caster + 1 << " attacks Player " << v + 1 << endl;
        doRoll(caster, caster, v);
        doRoll(v, caster, v);
        sane = 0;
        for (int i = 0; i < 4; i++) {
            cout << "P" << i + 1 << "=" << sanity[i] << "  ";
            if (sanity[i] > 0) { sane++; last = i; }
        }
        cout << "Cthulhu=" << pool << endl;
        caster = (caster + 1) % 4;
    }
    if (sane == 1) cout << "Player " << last + 1 << " wins!" << endl;
    else cout << "Cthulhu wins!" << endl;
}

#include <iostream>
#include <random>
#include <string>
using namespace std;

const string NAME[4] = {"South", "West", "North", "East"};
const string FACE[5] = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
int sanity[4] = {3, 3, 3, 3};
int bank = 6;
mt19937 gen(random_device{}());

int rollDie() {
    uniform_int_distribution<int> d12(1, 12);
    int n = d12(gen);
    if (n <= 5) return 0;
    if (n <= 9) return 1;
    return n - 8;
}

int readNumber() {
    int n;
    while (!(cin >> n)) {
        if (cin.eof()) exit(0);
        cin.clear();
        cin.ignore(100, '\n');
    }
    return n;
}

void lose(int p) {
    if (sanity[p] > 0) { sanity[p]--; bank++; }
}

void act(int roller, int other, int caster, int victim) {
    int f = rollDie();
    cout << NAME[roller] << " throws: " << FACE[f] << endl;
    while (f == 4) {
        if (roller == 0) {
            cout << "Turn it into (1) Yellow Sign (2) Tentacle (3) Elder Sign (4) Cthulhu: ";
            int n = readNumber();
            if (n >= 1 && n <= 4) f = n - 1;
        } else {
            f = rollDie();
            cout << NAME[roller] << " throws again: " << FACE[f] << endl;
        }
    }
    if (f == 0) lose(other);
    if (f == 1) {
        int from = victim, to = caster;
        if (sanity[from] > 0) {
            sanity[from]--;
            if (sanity[to] > 0) sanity[to]++;
            else bank++;
        }
    }
    if (f == 2 && bank > 0) { bank--; sanity[roller]++; }
    if (f == 3) for (int i = 0; i < 4; i++) lose(i);
}

void show() {
    for (int i = 0; i < 4; i++)
        cout << "  " << NAME[i] << "\t" << string(sanity[i], '*') << " (" << sanity[i] << ")\n";
}

int main() {
    cout << "CTHULHU DICE - you sit South\n";
    show();
    for (int c = 0;; c = (c + 1) % 4) {
        int v = -1;
        if (c == 0) {
            while (v < 1 || v > 3 || sanity[v] == 0) {
                cout << "Curse which sane player? (1) West (2) North (3) East: ";
                v = readNumber();
            }
        } else {
            for (int i = 0; i < 4; i++)
                if (i != c && (v < 0 || sanity[i] > sanity[v])) v = i;
        }
        cout << "\n" << NAME[c] << " curses " << NAME[v] << endl;
        act(c, v, c, v);
        act(v, c, c, v);
        show();
        int sane = 0, last = 0;
        for (int i = 0; i < 4; i++)
            if (sanity[i] > 0) { sane++; last = i; }
        if (sane == 1) { cout << "Victory goes to " << NAME[last] << ".\n"; break; }
        if (sane == 0) { cout << "Victory goes to Cthulhu.\n"; break; }
    }
    return 0;
}

#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
enum Face { YELLOW, TENTACLE, ELDER, CTHULHU, EYE };
const char* LABEL[] = {"a Yellow Sign", "a Tentacle", "an Elder Sign", "Cthulhu", "the Eye"};
const char* WHO[] = {"Player", "CPU 1", "CPU 2", "CPU 3"};
const Face DIE[] = {YELLOW, YELLOW, YELLOW, YELLOW, YELLOW, TENTACLE, TENTACLE, TENTACLE, TENTACLE, ELDER, CTHULHU, EYE};

int readInt(int lo, int hi) {
    int n;
    while (cin >> n) {
        if (n >= lo && n <= hi) return n;
        cout << "Out of range, try again: ";
    }
    exit(0);
}

void act(int s[], int a, int b, bool counter) {
    Face f;
    do { f = DIE[rand() % 12]; } while (f == EYE && a != 0);
    cout << WHO[a] << (counter ? " counters " : " attacks ") << WHO[b] << " with " << LABEL[f] << ".\n";
    if (f == EYE) {
        for (int i = 0; i < 4; i++) cout << "  " << i + 1 << ". " << LABEL[i] << "\n";
        cout << "Select a result: ";
        f = Face(readInt(1, 4) - 1);
    }
    int caster = counter ? b : a;
    int victim = counter ? a : b;
    if (f == YELLOW && s[b] > 0) s[b]--;
    if (f == TENTACLE && s[victim] > 0) {
        s[victim]--;
        if (s[caster] != 0) s[caster]++;
    }
    if (f == ELDER && s[0] + s[1] + s[2] + s[3] < 18) s[a]++;
    if (f == CTHULHU)
        for (int i = 0; i < 4; i++)
            if (s[i] > 0) s[i]--;
    cout << "   Sanity |";
    for (int i = 0; i < 4; i++) cout << " " << WHO[i] << ": " << s[i] << " |";
    cout << "\n";
}

int main() {
    srand(time(NULL));
    int s[4] = {3, 3, 3, 3};
    int n = 0;
    while ((s[0] > 0) + (s[1] > 0) + (s[2] > 0) + (s[3] > 0) > 1) {
        int c = n++ % 4, v = 0, most = 0;
        cout << "\n*** Turn " << n << " ***\n";
        if (c == 0) {
            do {
                for (int i = 1; i < 4; i++)
                    if (s[i] > 0) cout << "  " << i << ". " << WHO[i] << " (" << s[i] << " tokens)\n";
                cout << "Select a target: ";
                v = readInt(1, 3);
            } while (s[v] == 0);
        } else {
            for (int i = 0; i < 4; i++)
                if (i != c && s[i] > most) { most = s[i]; v = i; }
        }
        act(s, c, v, false);
        if (s[c] > 0) act(s, v, c, true);
    }
    for (int i = 0; i < 4; i++)
        if (s[i] > 0) {
            cout << WHO[i] << " is the last one sane and wins.\n";
            return 0;
        }
    cout << "All are mad. Cthulhu has won.\n";
}

// Cthulhu Dice - Lab 7
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

struct Player {
    string name;
    int sanity;
};

void show(Player p[], int middle) {
    cout << endl;
    for (int i = 0; i < 4; i++) {
        cout << i + 1 << ") " << p[i].name << " - " << p[i].sanity << " sanity";
        if (p[i].sanity == 0) cout << " (MAD)";
        cout << endl;
    }
    cout << "Cthulhu's pile: " << middle << endl;
}

char getFace(bool human) {
    string die = "YYYYYTTTTECI";
    char f = die[rand() % 12];
    while (f == 'I' && !human) {
        cout << "Eye, rolling again... ";
        f = die[rand() % 12];
    }
    while (f != 'Y' && f != 'T' && f != 'E' && f != 'C') {
        cout << "The Eye! Choose (Y)ellow Sign, (T)entacle, (E)lder Sign or (C)thulhu: ";
        cin >> f;
        f = toupper(f);
    }
    return f;
}

void apply(char f, Player p[], int c, int v, bool counter, int &middle) {
    int roller = counter ? v : c;
    int target = counter ? c : v;
    if (f == 'Y') {
        cout << "Yellow Sign!" << endl;
        if (p[target].sanity > 0) {
            p[target].sanity--;
            middle++;
        }
    } else if (f == 'T') {
        cout << "Tentacle!" << endl;
        if (p[v].sanity > 0) {
            p[v].sanity--;
            if (p[c].sanity > 0) p[c].sanity++;
            else middle++;
        }
    } else if (f == 'E') {
        cout << "Elder Sign!" << endl;
        if (middle > 0) {
            middle--;
            p[roller].sanity++;
        } else {
            cout << "There is nothing to take." << endl;
        }
    } else {
        cout << "Cthulhu!" << endl;
        for (int i = 0; i < 4; i++) {
            if (p[i].sanity > 0) {
                p[i].sanity--;
                middle++;
            }
        }
    }
}

int main() {
    char again = 'y';
    while (again == 'y' || again == 'Y') {
        srand(time(0));
        Player p[4] = {{"Human", 3}, {"Dagon", 3}, {"Hastur", 3}, {"Yig", 3}};
        int middle = 0;
        int c = 0, left = 4;

        while (left > 1) {
            show(p, middle);
            int v = -1;
            if (c == 0) {
                while (v < 1 || v > 3 || p[v].sanity == 0) {
                    cout << "Number of your victim: ";
                    cin >> v;
                    v--;
                }
            } else {
                int top = 0;
                for (int i = 0; i < 4; i++)
                    if (i != c && p[i].sanity > top) {
                        top = p[i].sanity;
                        v = i;
                    }
            }
            cout << p[c].name << " attacks " << p[v].name << ": ";
            apply(getFace(c == 0), p, c, v, false, middle);
            cout << p[v].name << " responds: ";
            apply(getFace(v == 0), p, c, v, true, middle);

            left = 0;
            for (int i = 0; i < 4; i++)
                if (p[i].sanity > 0) left++;
            c = (c + 1) % 4;
        }
        show(p, middle);
        string winner = "Cthulhu";
        for (int i = 0; i < 4; i++)
            if (p[i].sanity > 0) winner = p[i].name;
        cout << winner << " wins!" << endl;
        cout << "Play again? (y/n) ";
        again = 'n';
        cin >> again;
    }
    return 0;
}

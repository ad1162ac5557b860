#include <iostream>
#include <vector>
#include <string>
#include <random>
#include <ctime>
using namespace std;

struct player {
    string name;
    int san;
};

vector<player> ps;
default_random_engine gen(time(0));
uniform_int_distribution<int> d12(1, 12);

string roll() {
    int x = d12(gen);
    if (x == 1) return "Eye";
    if (x == 2) return "Cthulhu";
    if (x == 3) return "Elder Sign";
    if (x <= 7) return "Tentacle";
    return "Yellow Sign";
}

void change(int i, int amt) {
    if (ps[i].san + amt < 0) return;
    ps[i].san += amt;
    cout << "    " << ps[i].name << (amt > 0 ? " gains" : " loses") << " a token, now at " << ps[i].san << endl;
}

int readnum() {
    string s;
    if (!getline(cin, s)) exit(0);
    if (s.size() != 1 || !isdigit(s[0])) return -1;
    return s[0] - '0';
}

void attack(int c, int v, bool counter) {
    int me = counter ? v : c;
    int them = counter ? c : v;
    string r = roll();
    cout << "  " << ps[me].name << (counter ? " counters with " : " attacks with ") << r << endl;
    while (r == "Eye") {
        if (me == 0) {
            cout << "  0 yellow sign, 1 tentacle, 2 elder sign, 3 cthulhu. which one? ";
            string opts[] = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"};
            int k = readnum();
            if (k >= 0 && k < 4) r = opts[k];
        } else {
            r = roll();
            cout << "  reroll: " << r << endl;
        }
    }
    if (r == "Yellow Sign") change(them, -1);
    if (r == "Tentacle" && ps[v].san > 0) {
        change(v, -1);
        if (ps[c].san > 0) change(c, 1);
    }
    if (r == "Elder Sign") {
        int tot = 0;
        for (auto p : ps) tot += p.san;
        if (tot < 18) change(me, 1);
        else cout << "    no tokens left to take" << endl;
    }
    if (r == "Cthulhu")
        for (int i = 0; i < 4; i++) change(i, -1);
}

int main() {
    ps = {{"Player", 3}, {"Bob", 3}, {"Steve", 3}, {"Greg", 3}};
    int c = 0;
    while (true) {
        cout << "----------\nSanity: ";
        vector<int> alive;
        for (int i = 0; i < 4; i++) {
            cout << ps[i].name << "(" << ps[i].san << ") ";
            if (ps[i].san > 0) alive.push_back(i);
        }
        cout << endl;
        if (alive.size() == 0) {
            cout << "everybody went insane so Cthulhu wins" << endl;
            break;
        }
        if (alive.size() == 1) {
            cout << ps[alive[0]].name << " is the last sane one and wins" << endl;
            break;
        }

        int v = -1;
        if (c == 0) {
            while (v < 1 || v > 3 || ps[v].san == 0) {
                for (int i : alive)
                    if (i != 0) cout << i << ": " << ps[i].name << endl;
                cout << "attack who? ";
                v = readnum();
            }
        } else {
            for (int i : alive)
                if (i != c && (v == -1 || ps[i].san > ps[v].san)) v = i;
        }
        cout << ps[c].name << " picked " << ps[v].name << endl;
        attack(c, v, false);
        attack(c, v, true);
        c++;
        c %= 4;
    }
}

#include <algorithm>
#include <chrono>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <vector>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
#define all(x) x.begin(), x.end()

mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());
vector<int> a(4, 3);
vector<string> N = {"Red", "Blue", "Green", "Gold"};
vector<string> F = {"YellowSign", "Tentacle", "ElderSign", "Cthulhu", "Eye"};
int T[12] = {0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 4};

int d() { return T[uniform_int_distribution<int>(0, 11)(rng)]; }

int in() {
    string s;
    if (!(cin >> s)) exit(0);
    return atoi(s.c_str()) - 1;
}

void dump(int t) {
    cout << "after turn " << t << ": ";
    rep(i, 4) cout << N[i] << " " << a[i] << (i < 3 ? " / " : "\n");
}

int face(int r) {
    int f = d();
    cout << "  " << N[r] << " rolls " << F[f];
    while (r && f == 4) {
        f = d();
        cout << " -> " << F[f];
    }
    cout << endl;
    while (f < 0 || f > 3) {
        rep(i, 4) cout << "  (" << i + 1 << ")" << F[i];
        cout << " ? ";
        f = in();
    }
    return f;
}

void step(int r, int c, int v) {
    int f = face(r), o = r ^ c ^ v;
    if (f == 0) {
        a[o] -= a[o] > 0;
    } else if (f == 1) {
        if (!a[v]) return;
        a[v]--;
        a[c] += a[c] > 0;
    } else if (f == 2) {
        a[r] += accumulate(all(a), 0) < 18;
    } else {
        rep(i, 4) a[i] -= a[i] > 0;
    }
}

int who(int c) {
    if (c) {
        auto b = a;
        b[c] = -1;
        return max_element(all(b)) - b.begin();
    }
    for (;;) {
        cout << "attack";
        rep(i, 4) if (i && a[i]) cout << "  (" << i + 1 << ")" << N[i];
        cout << " ? ";
        int v = in();
        if (v > 0 && v < 4 && a[v]) return v;
    }
}

int main() {
    cout << "Cthulhu Dice, you are Red, 3 sanity each\n";
    for (int t = 0; count(all(a), 0) < 3; t++) {
        int c = t % 4, v = who(c);
        cout << N[c] << " attacks " << N[v] << "\n";
        step(c, c, v);
        if (a[v]) step(v, c, v);
        dump(t + 1);
    }
    int w = max_element(all(a)) - a.begin();
    cout << "WINNER " << (a[w] ? N[w] : "Cthulhu") << endl;
}

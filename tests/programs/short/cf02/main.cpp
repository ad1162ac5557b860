#include <iostream>
#include <random>
#include <string>
#include <vector>
struct Cultist { std::string name; int tokens; };
std::vector<Cultist> t = {{"Human", 3}, {"Abdul", 3}, {"Wilbur", 3}, {"Lavinia", 3}};
std::mt19937 gen(std::random_device{}());

char throwDie() {
    std::uniform_int_distribution<int> d(0, 11);
    char c = "YYYYYTTTTECI"[d(gen)];
    std::cout << "  The die shows: " << (c == 'Y' ? "YELLOW SIGN" : c == 'T' ? "TENTACLE" :
        c == 'E' ? "ELDER SIGN" : c == 'C' ? "CTHULHU" : "EYE") << "\n";
    return c;
}

char ask(std::string q) {
    std::string s;
    std::cout << q;
    if (!(std::cin >> s)) exit(1);
    return toupper(s[0]);
}

void cast(int me, int foe, int c, int v) {
    char f = throwDie();
    while (std::string("YTEC").find(f) == std::string::npos)
        f = me == 0 ? ask("  Choose (Y)ellow Sign, (T)entacle, (E)lder Sign or (C)thulhu: ") : throwDie();
    int held = 0;
    for (auto &p : t) held += p.tokens;
    switch (f) {
    case 'Y':
        if (t[foe].tokens) t[foe].tokens--;
        break;
    case 'T':
        if (t[v].tokens) {
            t[v].tokens--;
            if (t[c].tokens) t[c].tokens++;
        }
        break;
    case 'E':
        if (held < 18) t[me].tokens++;
        break;
    default:
        for (auto &p : t) if (p.tokens) p.tokens--;
    }
}

int main() {
    for (int turn = 0;; turn++) {
        std::vector<int> sane;
        std::cout << "\n---------------\n";
        for (int i = 0; i < 4; i++) {
            std::cout << "[" << i << "] " << t[i].name << "\t" << t[i].tokens << (t[i].tokens ? "\n" : " MAD\n");
            if (t[i].tokens) sane.push_back(i);
        }
        if (sane.size() < 2) {
            std::cout << "The winner is " << (sane.empty() ? "Cthulhu" : t[sane[0]].name) << ".\n";
            return 0;
        }
        int c = turn % 4, v = (c + 1) % 4;
        if (c == 0) {
            while ((v = ask("Victim number> ") - '0') < 1 || v > 3 || !t[v].tokens)
                std::cout << "Not allowed.\n";
        } else {
            for (int k = 2; k < 4; k++)
                if (t[(c + k) % 4].tokens > t[v].tokens) v = (c + k) % 4;
        }
        std::cout << t[c].name << " curses " << t[v].name << "!\n";
        cast(c, v, c, v);
        if (t[v].tokens > 0) {
            std::cout << t[v].name << " strikes back!\n";
            cast(v, c, c, v);
        }
    }
}

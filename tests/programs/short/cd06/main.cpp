#include <ctime>
#include <iostream>
#include <random>
#include <string>
#include <vector>

class Game {
    std::vector<std::string> names{"Cultist I", "Cultist II", "Cultist III", "Cultist IV"};
    std::vector<std::string> faces{"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
    std::vector<int> s{3, 3, 3, 3};
    std::default_random_engine engine{static_cast<unsigned>(std::time(nullptr))};
    std::discrete_distribution<int> die{5, 4, 1, 1, 1};

    int ask(const std::string &prompt) {
        std::string line;
        do {
            std::cout << prompt;
            if (!std::getline(std::cin, line)) std::exit(0);
        } while (line.size() != 1 || line[0] < '1' || line[0] > '4');
        return line[0] - '1';
    }

    bool change(int p, int by) {
        if (s[p] + by < 0) return false;
        std::cout << "    " << names[p] << ": " << s[p] << " -> " << s[p] + by << "\n";
        s[p] += by;
        return true;
    }

    void roll(int r, int c, int v) {
        int f;
        do {
            f = die(engine);
            std::cout << "  " << names[r] << " rolls <" << faces[f] << ">\n";
        } while (f == 4 && r != 0);
        if (f == 4) f = ask("  1 Yellow Sign, 2 Tentacle, 3 Elder Sign, 4 Cthulhu. Your pick: ");
        if (f == 0) {
            change(r == c ? v : c, -1);
        } else if (f == 1) {
            if (change(v, -1) && s[c] > 0) change(c, 1);
        } else if (f == 2) {
            if (s[0] + s[1] + s[2] + s[3] < 18) change(r, 1);
        } else {
            for (int p = 0; p < 4; ++p) change(p, -1);
        }
    }

    int victimFor(int c) {
        int v = c == 0 ? 1 : 0;
        if (c == 0) {
            for (int p = 1; p < 4; ++p)
                if (s[p] > 0) std::cout << "  " << p + 1 << ". " << names[p] << " (" << s[p] << " sanity)\n";
            do v = ask("Victim: "); while (v == 0 || s[v] == 0);
            return v;
        }
        for (int p = 0; p < 4; ++p)
            if (p != c && s[p] > s[v]) v = p;
        return v;
    }

public:
    void play() {
        std::cout << "You are Cultist I. Everybody begins with 3 sanity.\n";
        for (int c = 0;; c = (c + 1) % 4) {
            bool wasMad = s[c] == 0;
            int v = victimFor(c);
            std::cout << names[c] << " targets " << names[v] << "\n";
            roll(c, c, v);
            if (!wasMad) roll(v, c, v);
            std::vector<int> sane;
            for (int p = 0; p < 4; ++p)
                if (s[p] > 0) sane.push_back(p);
            if (sane.size() > 1) continue;
            if (sane.empty()) std::cout << "Cthulhu rises and devours everyone. Game over.\n";
            else std::cout << names[sane[0]] << " is the sole survivor. Game over.\n";
            return;
        }
    }
};

int main() {
    Game game;
    game.play();
}

#include <algorithm>
#include <chrono>
#include <iostream>
#include <numeric>
#include <random>
#include <vector>

class Game {
    std::vector<int> tokens;
    std::default_random_engine gen;
    std::discrete_distribution<int> die{5, 4, 1, 1, 1};

    int input(const char *text) {
        std::string word;
        std::cout << text;
        if (!(std::cin >> word)) std::exit(1);
        return word.size() == 1 ? word[0] - '0' : -1;
    }

    void change(int p, int amount) {
        if (tokens[p] + amount < 0) return;
        tokens[p] += amount;
        std::cout << "\tP" << p << (amount > 0 ? " gains" : " loses") << " a token and now has " << tokens[p] << ".\n";
    }

    void roll(int roller, int caster, int victim) {
        const char *faces[] = {"the Yellow Sign", "a Tentacle", "the Elder Sign", "Cthulhu", "the Eye"};
        int f;
        do {
            f = die(gen);
            std::cout << "P" << roller << " rolls " << faces[f] << ".\n";
        } while (f == 4 && roller != 0);
        while (f < 0 || f > 3)
            f = input("Change it to (0: Yellow Sign, 1: Tentacle, 2: Elder Sign, 3: Cthulhu): ");

        if (f == 0) {
            change(roller == caster ? victim : caster, -1);
        } else if (f == 1 && tokens[victim] > 0) {
            change(victim, -1);
            if (tokens[caster] > 0) change(caster, 1);
            else std::cout << "\tThe token goes to Cthulhu.\n";
        } else if (f == 2) {
            if (std::accumulate(tokens.begin(), tokens.end(), 0) < 18) change(roller, 1);
        } else if (f == 3) {
            for (int p = 0; p < 4; p++) change(p, -1);
        }
    }

    int pickVictim(int caster) {
        if (caster == 0) {
            int v = input("Select your victim (1, 2 or 3): ");
            while (v < 1 || v > 3 || tokens[v] == 0) v = input("Not a legal victim. Select your victim: ");
            return v;
        }
        std::vector<int> copy = tokens;
        copy[caster] = -1;
        return std::max_element(copy.begin(), copy.end()) - copy.begin();
    }

public:
    Game() : tokens(4, 3), gen(std::chrono::system_clock::now().time_since_epoch().count()) {}

    void run() {
        int caster = std::uniform_int_distribution<int>(0, 3)(gen);
        std::cout << "You are P0. Everyone has 3 tokens. P" << caster << " goes first.\n";
        for (int turn = 1; std::count(tokens.begin(), tokens.end(), 0) < 3; turn++) {
            std::cout << "\n--- Turn " << turn << " ---\n";
            bool wasMad = tokens[caster] == 0;
            int victim = pickVictim(caster);
            std::cout << "P" << caster << " targets P" << victim << ".\n";
            roll(caster, caster, victim);
            if (!wasMad && tokens[victim] > 0) roll(victim, caster, victim);
            std::cout << "Tokens:";
            for (int p = 0; p < 4; p++) std::cout << " P" << p << "=" << tokens[p];
            std::cout << "\n";
            caster = (caster + 1) % 4;
        }
        auto best = std::max_element(tokens.begin(), tokens.end());
        if (*best == 0) std::cout << "Nobody is sane. Cthulhu has won the game.\n";
        else std::cout << "P" << best - tokens.begin() << " has won the game.\n";
    }
};

int main() {
    char again = 'y';
    while (again == 'y' || again == 'Y') {
        Game().run();
        std::cout << "Play again? (y/n) ";
        if (!(std::cin >> again)) break;
    }
}

// ZanzibarGame.cpp : two player Zanzibar using a class
#include <array>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

class Game {
public:
    void run() {
        for (int p = 0; p < 2; ++p) {
            std::cout << "Who is player " << p + 1 << "? ";
            std::getline(std::cin, name[p]);
            chips[p] = 20;
        }
        bool over = false;
        while (!over && std::cin) {
            int second = 1 - first;
            std::cout << "\n.......... " << name[first] << " goes first ..........\n";
            int used = Get_High_Score(first, 3);
            Get_High_Score(second, used);
            over = Determine_Round_Winner();
        }
    }

private:
    std::string name[2];
    int chips[2] = {0, 0};
    int tier[2] = {0, 0};
    int tiebreak[2] = {0, 0};
    int first = 0;
    std::array<int, 3> dice{};

    void Roll_Three_Dice() {
        for (int& d : dice) {
            d = std::rand() % 6 + 1;
        }
    }

    int howMany(int face) const {
        int n = 0;
        for (int d : dice) {
            if (d == face) {
                ++n;
            }
        }
        return n;
    }

    void draw() const {
        std::cout << "  +---+ +---+ +---+\n";
        std::cout << "  | " << dice[0] << " | | " << dice[1] << " | | " << dice[2] << " |\n";
        std::cout << "  +---+ +---+ +---+\n";
    }

    void judge(int p) {
        tiebreak[p] = 0;
        if (howMany(4) == 1 && howMany(5) == 1 && howMany(6) == 1) {
            tier[p] = 4;
            std::cout << "  Zanzibar!\n";
            return;
        }
        for (int face = 1; face < 6; ++face) {
            if (howMany(face) == 3) {
                tier[p] = 3;
                tiebreak[p] = 10 - face;
                std::cout << "  Three " << face << "'s!\n";
                return;
            }
        }
        if (howMany(1) == 1 && howMany(2) == 1 && howMany(3) == 1) {
            tier[p] = 2;
            std::cout << "  Bottom straight!\n";
            return;
        }
        tier[p] = 1;
        for (int d : dice) {
            if (d == 1) tiebreak[p] += 100;
            else if (d == 6) tiebreak[p] += 60;
            else tiebreak[p] += d;
        }
        std::cout << "  " << tiebreak[p] << " points\n";
    }

    int Get_High_Score(int p, int limit) {
        int rolls = 0;
        while (true) {
            Roll_Three_Dice();
            ++rolls;
            std::cout << name[p] << ", attempt " << rolls << " of " << limit << "\n";
            draw();
            judge(p);
            if (rolls == limit) {
                return rolls;
            }
            std::cout << "Press Enter to roll again, or type stop: ";
            std::string line;
            std::getline(std::cin, line);
            if (!line.empty() && (line[0] == 's' || line[0] == 'S')) {
                return rolls;
            }
        }
    }

    void Transfer_Chips(int from) {
        int n = tier[from] < chips[from] ? tier[from] : chips[from];
        chips[from] -= n;
        chips[1 - from] += n;
        std::cout << name[from] << " wins the round and unloads " << n << " on " << name[1 - from] << ".\n";
    }

    bool Determine_Round_Winner() {
        int diff = tier[0] - tier[1];
        if (diff == 0) {
            diff = tiebreak[0] - tiebreak[1];
        }
        if (diff == 0) {
            std::cout << "Dead heat. Chips stay where they are.\n";
        } else {
            first = diff > 0 ? 0 : 1;
            Transfer_Chips(first);
        }
        std::cout << "[ " << name[0] << ": " << chips[0] << " chips | " << name[1] << ": " << chips[1] << " chips ]\n";
        if (chips[first] == 0) {
            std::cout << "\n" << name[first] << " has won the game.\n";
            return true;
        }
        return false;
    }
};

int main() {
    std::srand(static_cast<unsigned>(std::time(nullptr)));
    std::cout << "Zanzibar v1.0\n";
    Game game;
    game.run();
    return 0;
}

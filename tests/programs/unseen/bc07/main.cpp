/**
 * @file main.cpp
 * @brief Console implementation of Cthulhu Dice (one human, three AI players).
 */

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace {

constexpr int kPlayerCount = 4;
constexpr int kStartingSanity = 3;
constexpr int kTotalTokens = 18;

enum class Symbol { YellowSign, Tentacle, ElderSign, Cthulhu, Eye };

const char* toString(Symbol symbol) {
    switch (symbol) {
        case Symbol::YellowSign: return "Yellow Sign";
        case Symbol::Tentacle:   return "Tentacle";
        case Symbol::ElderSign:  return "Elder Sign";
        case Symbol::Cthulhu:    return "Cthulhu";
        case Symbol::Eye:        return "Eye";
    }
    return "Unknown";
}

// ---------------------------------------------------------------------------
// Input helpers
// ---------------------------------------------------------------------------

std::string readLine() {
    std::string line;
    if (!std::getline(std::cin, line)) {
        std::cout << "\nInput closed. Exiting.\n";
        std::exit(0);
    }
    return line;
}

/// Prompts until the user enters one of the allowed integers.
int promptChoice(const std::string& prompt, const std::vector<int>& allowed) {
    while (true) {
        std::cout << prompt;
        std::istringstream stream(readLine());
        int value = 0;
        if (stream >> value && std::find(allowed.begin(), allowed.end(), value) != allowed.end()) {
            return value;
        }
        std::cout << "That is not a valid option. Please try again.\n";
    }
}

// ---------------------------------------------------------------------------
// Game objects
// ---------------------------------------------------------------------------

class Die {
public:
    Symbol roll() {
        const int side = distribution_(engine_);
        if (side <= 5) return Symbol::YellowSign;
        if (side <= 9) return Symbol::Tentacle;
        if (side == 10) return Symbol::ElderSign;
        if (side == 11) return Symbol::Cthulhu;
        return Symbol::Eye;
    }

private:
    std::mt19937 engine_{std::random_device{}()};
    std::uniform_int_distribution<int> distribution_{1, 12};
};

struct Player {
    std::string name;
    bool isHuman = false;
    int sanity = kStartingSanity;

    bool isMad() const { return sanity == 0; }
};

class Game {
public:
    explicit Game(Die& die) : die_(die) {
        players_[0] = {"You", true};
        for (int i = 1; i < kPlayerCount; ++i) {
            players_[i] = {"AI-" + std::to_string(i), false};
        }
    }

    void run() {
        printStatus();
        for (int turn = 0; saneCount() > 1; ++turn) {
            Player& caster = players_[turn % kPlayerCount];
            std::cout << "\n===== Turn " << turn + 1 << " | Caster: " << caster.name << " =====\n";
            playTurn(caster);
            printStatus();
            if (saneCount() > 1) {
                std::cout << "Press Enter to continue...";
                readLine();
            }
        }
        announceWinner();
    }

private:
    void playTurn(Player& caster) {
        Player& victim = caster.isHuman ? promptVictim() : selectVictim(caster);

        std::cout << "[Attack] " << caster.name << " -> " << victim.name << '\n';
        applySymbol(rollFor(caster), caster, victim, false);

        // A mad player cannot be targeted, so there is nobody to strike back at.
        if (caster.isMad()) {
            std::cout << "No counterattack: the caster is mad.\n";
            return;
        }
        std::cout << "[Counterattack] " << victim.name << " -> " << caster.name << '\n';
        applySymbol(rollFor(victim), caster, victim, true);
    }

    Player& promptVictim() {
        std::vector<int> allowed;
        std::cout << "Available victims:\n";
        for (int i = 1; i < kPlayerCount; ++i) {
            if (!players_[i].isMad()) {
                allowed.push_back(i);
                std::cout << "  " << i << ". " << players_[i].name << '\n';
            }
        }
        return players_[promptChoice("Select a victim: ", allowed)];
    }

    /// The AI targets the first opponent holding the most tokens.
    Player& selectVictim(const Player& caster) {
        Player* best = nullptr;
        for (Player& candidate : players_) {
            if (&candidate == &caster) continue;
            if (best == nullptr || candidate.sanity > best->sanity) best = &candidate;
        }
        return *best;
    }

    Symbol rollFor(const Player& roller) {
        while (true) {
            const Symbol symbol = die_.roll();
            std::cout << "  " << roller.name << " rolled " << toString(symbol) << ".\n";
            if (symbol != Symbol::Eye) return symbol;
            if (roller.isHuman) {
                for (int i = 0; i < 4; ++i) {
                    std::cout << "    " << i + 1 << ". " << toString(static_cast<Symbol>(i)) << '\n';
                }
                return static_cast<Symbol>(promptChoice("  Select an effect: ", {1, 2, 3, 4}) - 1);
            }
        }
    }

    void forfeitToken(Player& player) {
        if (player.isMad()) return;
        --player.sanity;
        ++cthulhuTokens_;
        std::cout << "  " << player.name << " lost a token to Cthulhu.\n";
    }

    void applySymbol(Symbol symbol, Player& caster, Player& victim, bool isCounter) {
        Player& roller = isCounter ? victim : caster;
        Player& target = isCounter ? caster : victim;

        switch (symbol) {
            case Symbol::YellowSign:
                forfeitToken(target);
                break;
            case Symbol::Tentacle:
                if (caster.isMad()) {
                    forfeitToken(victim);
                } else if (!victim.isMad()) {
                    --victim.sanity;
                    ++caster.sanity;
                    std::cout << "  " << caster.name << " took a token from " << victim.name << ".\n";
                }
                break;
            case Symbol::ElderSign:
                if (cthulhuTokens_ > 0) {
                    --cthulhuTokens_;
                    ++roller.sanity;
                    std::cout << "  " << roller.name << " gained a token from Cthulhu.\n";
                }
                break;
            case Symbol::Cthulhu:
                for (Player& player : players_) forfeitToken(player);
                break;
            case Symbol::Eye:
                break;  // Already resolved by rollFor().
        }
    }

    int saneCount() const {
        return static_cast<int>(std::count_if(players_.begin(), players_.end(),
                                              [](const Player& p) { return !p.isMad(); }));
    }

    void printStatus() const {
        std::cout << '\n' << std::left << std::setw(10) << "Player" << std::setw(8) << "Sanity" << "Status\n";
        for (const Player& player : players_) {
            std::cout << std::setw(10) << player.name << std::setw(8) << player.sanity
                      << (player.isMad() ? "Mad" : "Sane") << '\n';
        }
        std::cout << "Cthulhu's pool: " << cthulhuTokens_ << '\n';
    }

    void announceWinner() const {
        for (const Player& player : players_) {
            if (!player.isMad()) {
                std::cout << "\nGAME OVER - Winner: " << player.name << '\n';
                return;
            }
        }
        std::cout << "\nGAME OVER - Winner: Cthulhu\n";
    }

    Die& die_;
    std::array<Player, kPlayerCount> players_;
    int cthulhuTokens_ = kTotalTokens - kPlayerCount * kStartingSanity;
};

void printRules() {
    std::cout << "\nBe the last player holding sanity tokens.\n"
              << "  Yellow Sign (5/12)  The target loses a token.\n"
              << "  Tentacle    (4/12)  The caster takes a token from the victim.\n"
              << "  Elder Sign  (1/12)  The roller gains a token.\n"
              << "  Cthulhu     (1/12)  Everyone loses a token.\n"
              << "  Eye         (1/12)  Choose any other result.\n";
}

}  // namespace

int main() {
    Die die;
    while (true) {
        std::cout << "\n######## CTHULHU DICE ########\n"
                  << "1. New game\n2. How to play\n3. Quit\n";
        const int choice = promptChoice("Your choice: ", {1, 2, 3});
        if (choice == 1) {
            Game(die).run();
        } else if (choice == 2) {
            printRules();
        } else {
            std::cout << "Farewell, mortal.\n";
            return 0;
        }
    }
}

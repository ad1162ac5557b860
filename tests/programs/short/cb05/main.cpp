#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <random>
#include <string>

namespace dice {
enum class Face { Yellow, Tentacle, Elder, Cthulhu, Eye };

const char* label(Face f) {
    static const char* names[] = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
    return names[static_cast<int>(f)];
}

Face roll() {
    static std::mt19937 engine{std::random_device{}()};
    static std::discrete_distribution<int> weights{5, 4, 1, 1, 1};
    return static_cast<Face>(weights(engine));
}
}  // namespace dice

struct Seat {
    std::string name;
    int sanity = 3;
    bool mad() const { return sanity == 0; }
};

class Game {
    std::array<Seat, 4> seats{{{"P1"}, {"P2"}, {"P3"}, {"P4"}}};

    static char ask(const std::string& prompt, const std::string& allowed) {
        for (std::string word;;) {
            std::cout << prompt << " > ";
            if (!(std::cin >> word)) std::exit(0);
            if (word.size() == 1 && allowed.find(word[0]) != std::string::npos) return word[0];
            std::cout << "\033[31mnot an option\033[0m\n";
        }
    }

    int held() const {
        return std::accumulate(seats.begin(), seats.end(), 0, [](int n, const Seat& s) { return n + s.sanity; });
    }

    void hud() const {
        for (const auto& s : seats)
            std::cout << "  " << s.name << " |" << std::left << std::setw(10) << std::string(s.sanity, '#') << "| "
                      << s.sanity << (s.mad() ? " \033[35mMAD\033[0m" : "") << '\n';
        std::cout << "  pool: " << 18 - held() << "\n\n";
    }

    int target(int c) const {
        if (c == 0) {
            std::string legal, shown;
            for (int i = 1; i < 4; ++i) {
                if (seats[i].mad()) continue;
                legal += char('1' + i);
                shown += " [" + std::to_string(i + 1) + "] " + seats[i].name;
            }
            return ask("target" + shown, legal) - '1';
        }
        std::array<int, 3> rivals{(c + 1) % 4, (c + 2) % 4, (c + 3) % 4};
        return *std::max_element(rivals.begin(), rivals.end(),
                                 [&](int a, int b) { return seats[a].sanity < seats[b].sanity; });
    }

    void resolve(int r, int c, int v) {
        using dice::Face;
        Face f;
        do {
            f = dice::roll();
            std::cout << "  " << seats[r].name << " -> \033[1m" << dice::label(f) << "\033[0m\n";
        } while (f == Face::Eye && r != 0);
        if (f == Face::Eye) {
            const std::string keys = "ytec";
            f = static_cast<Face>(keys.find(ask("[y]ellow sign [t]entacle [e]lder sign [c]thulhu", keys)));
        }
        auto drop = [](Seat& s) { return s.mad() ? false : (--s.sanity, true); };
        switch (f) {
            case Face::Yellow: drop(seats[r == c ? v : c]); break;
            case Face::Tentacle: if (drop(seats[v]) && !seats[c].mad()) ++seats[c].sanity; break;
            case Face::Elder: if (held() < 18) ++seats[r].sanity; break;
            default: for (auto& s : seats) drop(s);
        }
    }

public:
    void run() {
        auto sane = [](const Seat& s) { return !s.mad(); };
        std::cout << "CTHULHU DICE (you are P1)\n";
        hud();
        for (int c = 0; std::count_if(seats.begin(), seats.end(), sane) > 1; c = (c + 1) % 4) {
            const bool untouchable = seats[c].mad();  // the mad can never be a victim
            const int v = target(c);
            std::cout << seats[c].name << " casts on " << seats[v].name << '\n';
            resolve(c, c, v);
            if (!untouchable && !seats[v].mad()) {
                std::cout << seats[v].name << " responds\n";
                resolve(v, c, v);
            }
            hud();
        }
        auto it = std::find_if(seats.begin(), seats.end(), sane);
        std::cout << "\033[32m" << (it == seats.end() ? "Cthulhu" : it->name) << " wins.\033[0m\n";
    }
};

int main() { Game{}.run(); }

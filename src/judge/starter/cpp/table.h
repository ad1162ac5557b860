// The state of a game, with the grader's dice and decisions. This file needs no change.
#pragma once

#include <deque>
#include <stdexcept>
#include <string>
#include <vector>

// Players are numbered from 0 here, as in a vector. The grader's seat 1 is player 0.
struct Table {
    std::vector<int> tokens;   // What each player holds. Change it as the turn goes.
    int first = 0;             // Who begins this turn. Set it to who begins the next.
    bool game_over = false;    // Set it when the turn ends the game.
    std::vector<int> winners;  // Who has won. It stays empty if no player has.

    bool is_human(int player) const { return humans.at(player); }

    // Rolls one die. Use this in place of rand().
    std::string roll() {
        if (dice.empty()) throw std::runtime_error("the turn has used far more dice than the rules need");
        std::string face = dice.front();
        dice.pop_front();
        return face;
    }

    // Cthulhu Dice: asks the human which player to attack.
    int choose_victim() { return std::stoi(ask("attack:")) - 1; }

    // Cthulhu Dice: asks the human which face their Eye becomes.
    std::string choose_face() { return ask("choose:"); }

    // Zanzibar: asks the player who has just rolled whether to roll again.
    bool rolls_again() { return ask("") == "roll"; }

   private:
    friend std::string answer_turn(const std::string& request);
    std::vector<bool> humans;
    std::deque<std::string> dice, decisions;

    std::string ask(const std::string& kind) {
        while (!decisions.empty()) {
            std::string decision = decisions.front();
            decisions.pop_front();
            if (decision.rfind(kind, 0) == 0) return decision.substr(kind.size());
        }
        throw std::runtime_error("the turn has asked far more questions than the rules need");
    }
};

// You write these three, in rules.cpp.
std::vector<int> starting_tokens(int players);
std::vector<std::string> die_faces();
void play_turn(Table& table);

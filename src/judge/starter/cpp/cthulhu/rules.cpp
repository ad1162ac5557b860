// The rules of Cthulhu Dice. Fill in the three functions, and add any others that you like.
#include "table.h"

// What each player holds when the game begins.
std::vector<int> starting_tokens(int players) {
    throw std::logic_error("write starting_tokens in rules.cpp");
}

// All twelve sides, as "yellow_sign", "tentacle", "elder_sign", "cthulhu" or "eye".
std::vector<std::string> die_faces() {
    throw std::logic_error("write die_faces in rules.cpp");
}

// Plays one attack and its counterattack. The caster is table.first.
// Roll with table.roll(). Ask a human with table.choose_victim() and table.choose_face().
// Update table.tokens and table.first, and at the end table.game_over and table.winners.
void play_turn(Table& table) {
    throw std::logic_error("write play_turn in rules.cpp");
}

// Cthulhu Dice, with ai_tie: after_caster and mad_victim: silent.
#include <numeric>

#include "table.h"

std::vector<int> starting_tokens(int players) { return std::vector<int>(players, 3); }

std::vector<std::string> die_faces() {
    std::vector<std::string> faces = {"eye", "cthulhu", "elder_sign"};
    faces.insert(faces.end(), 4, "tentacle");
    faces.insert(faces.end(), 5, "yellow_sign");
    return faces;
}

static bool take(int& held) { return held > 0 && held--; }

static void strike(Table& table, int roller, int caster, int victim) {
    std::vector<int>& held = table.tokens;
    std::string face = table.roll();
    while (face == "eye") face = table.is_human(roller) ? table.choose_face() : table.roll();
    if (face == "yellow_sign") take(held[caster + victim - roller]);
    if (face == "tentacle" && take(held[victim]) && held[caster] > 0) held[caster]++;
    if (face == "elder_sign" && std::accumulate(held.begin(), held.end(), 0) < 18) held[roller]++;
    if (face == "cthulhu") {
        for (int& each : held) take(each);
    }
}

void play_turn(Table& table) {
    int players = table.tokens.size(), caster = table.first, victim = (caster + 1) % players;
    for (int step = 2; step < players; step++) {
        int other = (caster + step) % players;
        if (table.tokens[other] > table.tokens[victim]) victim = other;
    }
    if (table.is_human(caster)) victim = table.choose_victim();
    strike(table, caster, caster, victim);
    if (table.tokens[victim] > 0) strike(table, victim, caster, victim);
    std::vector<int> sane;
    for (int player = 0; player < players; player++) {
        if (table.tokens[player] > 0) sane.push_back(player);
    }
    table.game_over = sane.size() < 2;
    if (table.game_over) table.winners = sane;
    table.first = (caster + 1) % players;
}

// Answers the grader's requests, one a line. This file needs no change.
#include <iostream>
#include <sstream>

#include "table.h"

// The items of the word `key=a,b,c` in a request.
static std::deque<std::string> items(const std::string& request, const std::string& key) {
    std::deque<std::string> found;
    std::size_t start = request.find(" " + key + "=");
    if (start == std::string::npos) return found;
    start += key.size() + 2;
    std::istringstream list(request.substr(start, request.find_first_of(" \r", start) - start));
    for (std::string item; std::getline(list, item, ',');) found.push_back(item);
    return found;
}

template <typename T>
static std::string joined(const std::vector<T>& values) {
    std::ostringstream text;
    for (std::size_t i = 0; i < values.size(); i++) text << (i ? "," : "") << values[i];
    return text.str();
}

std::string answer_turn(const std::string& request) {
    Table table;
    for (const std::string& held : items(request, "tokens")) table.tokens.push_back(std::stoi(held));
    table.first = std::stoi(items(request, "first").at(0)) - 1;
    table.humans.resize(table.tokens.size());
    for (const std::string& seat : items(request, "humans")) table.humans.at(std::stoi(seat) - 1) = true;
    table.dice = items(request, "dice");
    table.decisions = items(request, "decisions");

    play_turn(table);

    for (int& player : table.winners) player++;
    std::string winner = "none";
    if (table.game_over) winner = table.winners.empty() ? "cthulhu" : joined(table.winners);
    return "tokens=" + joined(table.tokens) + " next=" + std::to_string(table.first + 1) + " winner=" + winner;
}

int main() {
    for (std::string request; std::getline(std::cin, request);) {
        std::string kind = request.substr(0, request.find(' '));
        std::string answer;
        if (kind == "setup") {
            answer = "tokens=" + joined(starting_tokens(std::stoi(items(request, "players").at(0))));
        } else if (kind == "die") {
            answer = "faces=" + joined(die_faces());
        } else if (kind == "turn") {
            answer = answer_turn(request);
        } else {
            continue;
        }
        std::cout << "RESULT id=" << items(request, "id").at(0) << " " << answer << "\n";
    }
}

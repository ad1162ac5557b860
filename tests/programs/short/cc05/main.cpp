#include <iostream>
#include <random>
#include <string>

struct Scholar {
    std::string name;
    int wits;
    bool mortal;
    Scholar* next;
};

Scholar cast[4] = {{"The Detective", 3, true, &cast[1]},
                   {"Professor Angell", 3, false, &cast[2]},
                   {"Madame Marsh", 3, false, &cast[3]},
                   {"Captain Johansen", 3, false, &cast[0]}};
int abyss = 6;
std::mt19937 fate(std::random_device{}());
const std::string omens[] = {"YELLOW SIGN", "TENTACLE", "ELDER SIGN", "CTHULHU", "EYE"};

int consult() {
    int pip = fate() % 12;
    return pip < 5 ? 0 : pip < 9 ? 1 : pip - 7;
}

int speak(int most) {
    std::string word;
    while (std::cout << "Speak, Detective: " && std::cin >> word) {
        if (word.length() == 1 && word[0] >= '1' && word[0] <= '0' + most) return word[0] - '1';
        std::cout << "Only static answers.\n";
    }
    std::exit(0);
}

void devour(Scholar& s) {
    if (s.wits < 1) return;
    --s.wits;
    ++abyss;
    std::cout << "   The abyss sips from " << s.name << ".\n";
}

void intermission() {
    std::cout << "\n(Thunder.) Sanity remaining:\n";
    for (Scholar& s : cast) std::cout << "   " << s.wits << " - " << s.name << (s.wits ? "" : ", raving") << "\n";
}

Scholar& quarry(Scholar& caster) {
    Scholar* options[3];
    int n = 0;
    for (Scholar* s = caster.next; s != &caster; s = s->next)
        if (s->wits > 0) options[n++] = s;
    if (caster.mortal) {
        std::cout << "Upon whom shall the curse fall?\n";
        for (int i = 0; i < n; ++i) std::cout << "   " << i + 1 << ". " << options[i]->name << "\n";
        return *options[speak(n)];
    }
    int k = 0;
    for (int i = 1; i < n; ++i)
        if (options[i]->wits > options[k]->wits) k = i;
    return *options[k];
}

void invoke(Scholar& hand, Scholar& caster, Scholar& victim) {
    int omen = consult();
    std::cout << hand.name << " lets the die fall. Behold: " << omens[omen] << "!\n";
    if (omen == 4 && hand.mortal) {
        std::cout << "Destiny awaits your command.\n";
        for (int i = 0; i < 4; ++i) std::cout << "   " << i + 1 << ". " << omens[i] << "\n";
        omen = speak(4);
    }
    while (omen == 4) {
        omen = consult();
        std::cout << "The die turns over once more. Behold: " << omens[omen] << "!\n";
    }
    if (omen == 0) {
        devour(&hand == &caster ? victim : caster);
    } else if (omen == 1) {
        if (caster.wits == 0) {
            devour(victim);
        } else if (victim.wits > 0) {
            --victim.wits;
            ++caster.wits;
            std::cout << "   " << caster.name << " feasts on the reason of " << victim.name << ".\n";
        }
    } else if (omen == 2 && abyss > 0) {
        --abyss;
        ++hand.wits;
        std::cout << "   " << hand.name << " remembers sunlight.\n";
    } else if (omen == 3) {
        for (Scholar& s : cast) devour(s);
    }
}

int main() {
    std::cout << "Tonight, on Miskatonic Mystery Theater: CTHULHU DICE.\nYou play The Detective.\n";
    intermission();
    Scholar* caster = &cast[0];
    for (int scene = 1;; ++scene, caster = caster->next) {
        std::cout << "\nSCENE " << scene << ". Enter " << caster->name << ".\n";
        Scholar& victim = quarry(*caster);
        std::cout << caster->name << " curses " << victim.name << ".\n";
        invoke(*caster, *caster, victim);
        if (caster->wits > 0) invoke(victim, *caster, victim);
        else std::cout << "One cannot take revenge on a lunatic.\n";
        intermission();
        int lucid = 0;
        Scholar* survivor = nullptr;
        for (Scholar& s : cast)
            if (s.wits > 0) { ++lucid; survivor = &s; }
        if (lucid > 1) continue;
        if (survivor) std::cout << "\n" << survivor->name << " triumphs, the last sound mind in Arkham. CURTAIN.\n";
        else std::cout << "\nThe stars are right. Cthulhu triumphs. CURTAIN.\n";
        return 0;
    }
}

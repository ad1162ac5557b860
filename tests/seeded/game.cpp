/* A correct game of Cthulhu Dice with a seed of its own. */
#include <cstdio>
#include <cstdlib>
#include <random>

const char *NAMES[] = {"", "Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
const int SIDES[] = {1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5};
int tokens[4] = {3, 3, 3, 3};

std::mt19937 engine(44);

int roll(int roller) {
    int face = SIDES[std::uniform_int_distribution<int>(0, 11)(engine)];
    printf("Player %d rolls: %s\n", roller + 1, NAMES[face]);
    return face;
}

int ask(const char *question) {
    char line[80];
    printf("%s", question);
    if (!fgets(line, sizeof line, stdin)) exit(0);
    return atoi(line);
}

void lose(int seat) {
    if (tokens[seat] > 0)
        tokens[seat]--;
}

void cast(int roller, int target, int caster, int victim) {
    int face = roll(roller);
    while (face < 1 || face > 4)
        face = roller == 0 ? ask("1 Yellow Sign, 2 Tentacle, 3 Elder Sign or 4 Cthulhu? ") : roll(roller);
    if (face == 1) {
        lose(target);
    } else if (face == 2 && tokens[victim] >= 1) {
        tokens[victim]--;
        tokens[caster] += tokens[caster] >= 1;
    } else if (face == 3 && tokens[0] + tokens[1] + tokens[2] + tokens[3] < 18) {
        tokens[roller]++;
    } else if (face == 4) {
        puts("Everyone loses a token.");
        for (int seat = 0; seat < 4; seat++) lose(seat);
    }
}

int pick(int caster) {
    int best = 0;
    while (caster == 0) {
        best = ask("Whom do you attack (2-4)? ") - 1;
        if (best >= 1 && best <= 3 && tokens[best] >= 1) return best;
    }
    for (int seat = 1; seat < 4; seat++)
        if (seat != caster && tokens[seat] > tokens[best]) best = seat;
    return best;
}

int main() {
    for (int caster = 0;; caster = (caster + 1) % 4) {
        int victim = pick(caster), sane = 0, last = 0;
        printf("Player %d attacks player %d.\n", caster + 1, victim + 1);
        cast(caster, victim, caster, victim);
        cast(victim, caster, caster, victim);
        printf("Tokens: %d %d %d %d\n", tokens[0], tokens[1], tokens[2], tokens[3]);
        for (int seat = 0; seat < 4; seat++)
            if (tokens[seat] >= 1) sane++, last = seat;
        if (sane == 1) printf("Player %d wins!\n", last + 1);
        if (sane == 0) puts("Cthulhu wins!");
        if (sane < 2) return 0;
    }
}

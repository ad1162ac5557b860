#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define PLAYERS 4
#define START 3
#define MAX_TOKENS 18

enum { YELLOW, TENTACLE, ELDER, CTHULHU, EYE };
const char *faceNames[5] = {"Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"};
int tokens[PLAYERS];

int readInt(void) {
    int value = 0;
    while (scanf("%d", &value) != 1) {
        if (getchar() == EOF)
            exit(1);
    }
    return value;
}

int rollDie(void) {
    int r = rand() % 12 + 1;
    int face = EYE;
    if (r <= 5)
        face = YELLOW;
    else if (r <= 9)
        face = TENTACLE;
    else if (r == 10)
        face = ELDER;
    else if (r == 11)
        face = CTHULHU;
    //@ printf("@roll %s\n", faceNames[face]);
    printf("  The die shows %s.\n", faceNames[face]);
    return face;
}

int getFace(int roller) {
    int face = rollDie();
    if (face == EYE && roller == 0) {
        int pick = 0;
        while (pick < 1 || pick > 4) {
            //@ puts("@ask eye");
            printf("Choose 1=Yellow Sign 2=Tentacle 3=Elder Sign 4=Cthulhu: ");
            pick = readInt();
        }
        face = pick - 1;
    }
    while (face == EYE)
        face = rollDie();
    return face;
}

int chooseVictim(int caster) {
    int best = (caster + 1) % PLAYERS;
    if (caster == 0) {
        int seat = 0;
        do {
            //@ puts("@ask victim");
            printf("Enter the number of a sane opponent: ");
            seat = readInt();
        } while (seat < 2 || seat > PLAYERS || tokens[seat - 1] == 0);
        return seat - 1;
    }
    for (int step = 2; step < PLAYERS; step++) {
        int other = (caster + step) % PLAYERS;
        if (tokens[other] > tokens[best])
            best = other;
    }
    return best;
}

void doRoll(int caster, int victim, int counter) {
    int roller = counter ? victim : caster;
    int target = counter ? caster : victim;
    int face = getFace(roller);
    int held = 0;
    for (int i = 0; i < PLAYERS; i++)
        held += tokens[i];
    if (face == YELLOW && tokens[target] > 0)
        tokens[target]--;
    if (face == TENTACLE && tokens[victim] > 0) {
        tokens[victim]--;
        if (tokens[caster] > 0)
            tokens[caster]++;
    }
    if (face == ELDER && held < MAX_TOKENS)
        tokens[roller]++;
    if (face == CTHULHU) {
        for (int i = 0; i < PLAYERS; i++) {
            if (tokens[i] > 0)
                tokens[i]--;
        }
    }
}

int main(void) {
    int caster = 0;
    int alive = PLAYERS;
    int last = 0;
    srand(time(NULL));
    for (int i = 0; i < PLAYERS; i++)
        tokens[i] = START;
    printf("CTHULHU DICE\n");
    while (alive > 1) {
        printf("\nTokens: P1=%d P2=%d P3=%d P4=%d\n", tokens[0], tokens[1], tokens[2], tokens[3]);
        //@ printf("@turn %d %d %d %d %d\n", caster, tokens[0], tokens[1], tokens[2], tokens[3]);
        int victim = chooseVictim(caster);
        //@ printf("@victim %d\n", victim);
        printf("P%d casts at P%d.\n", caster + 1, victim + 1);
        doRoll(caster, victim, 0);
        //@ printf("@tokens %d %d %d %d\n", tokens[0], tokens[1], tokens[2], tokens[3]);
        if (tokens[victim] > 0) {
            printf("P%d responds.\n", victim + 1);
            doRoll(caster, victim, 1);
        }
        //@ printf("@tokens %d %d %d %d\n", tokens[0], tokens[1], tokens[2], tokens[3]);
        alive = 0;
        for (int i = 0; i < PLAYERS; i++) {
            if (tokens[i] > 0) {
                alive++;
                last = i;
            }
        }
        caster = (caster + 1) % PLAYERS;
    }
    printf("\nTokens: P1=%d P2=%d P3=%d P4=%d\n", tokens[0], tokens[1], tokens[2], tokens[3]);
    if (alive == 0)
        printf("The winner is Cthulhu.\n");
    else
        printf("The winner is P%d.\n", last + 1);
    return 0;
}

/* Lab 7: Cthulhu Dice */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define PLAYERS 4
#define YELLOW 1
#define TENTACLE 2
#define ELDER 3
#define CTHULHU 4
#define EYE 5

int get_int(void)
{
    char line[64];
    if (fgets(line, sizeof line, stdin) == NULL)
        exit(1);
    return atoi(line);
}

int roll(int who)
{
    int r = rand() % 12 + 1;

    printf("P%d throws the die... ", who + 1);
    switch (r) {
    case 1: case 2: case 3: case 4: case 5:
        puts("YELLOW SIGN");
        return YELLOW;
    case 6: case 7: case 8: case 9:
        puts("TENTACLE");
        return TENTACLE;
    case 10:
        puts("ELDER SIGN");
        return ELDER;
    case 11:
        puts("CTHULHU");
        return CTHULHU;
    }
    puts("EYE");
    return EYE;
}

int final_face(int who)
{
    int f = roll(who);

    if (who != 0) {
        while (f == EYE)
            f = roll(who);
    } else if (f == EYE) {
        do {
            printf("Choose 1=Yellow Sign 2=Tentacle 3=Elder Sign 4=Cthulhu: ");
            f = get_int();
        } while (f < 1 || f > 4);
    }
    return f;
}

void to_middle(int *from, int *middle)
{
    if (*from > 0) {
        (*from)--;
        (*middle)++;
    }
}

void action(int tok[], int *middle, int caster, int victim, int who)
{
    int i;
    int other = (who == caster) ? victim : caster;

    switch (final_face(who)) {
    case YELLOW:
        to_middle(&tok[other], middle);
        break;
    case TENTACLE:
        if (tok[caster] == 0) {
            to_middle(&tok[victim], middle);
        } else if (tok[victim] > 0) {
            tok[victim]--;
            tok[caster]++;
        }
        break;
    case ELDER:
        if (*middle > 0) {
            (*middle)--;
            tok[who]++;
        } else {
            puts("Cthulhu has nothing to give.");
        }
        break;
    case CTHULHU:
        for (i = 0; i < PLAYERS; i++)
            to_middle(&tok[i], middle);
        break;
    }
}

void board(const int tok[], int middle)
{
    printf("+----+----+----+----+---------+\n");
    printf("| P1 | P2 | P3 | P4 | Cthulhu |\n");
    printf("| %2d | %2d | %2d | %2d | %7d |\n", tok[0], tok[1], tok[2], tok[3], middle);
    printf("+----+----+----+----+---------+\n");
}

int main(void)
{
    int tok[PLAYERS] = {3, 3, 3, 3};
    int middle = 0;
    int caster = 0, victim = 0, sane, last = 0, most, i;

    srand((unsigned) time(NULL));
    puts("CTHULHU DICE - you are P1");
    board(tok, middle);

    do {
        if (caster == 0) {
            for (;;) {
                printf("\nVictim number: ");
                victim = get_int() - 1;
                if (victim >= 1 && victim < PLAYERS && tok[victim] > 0)
                    break;
                printf("Must be 2, 3 or 4 and not mad.");
            }
        } else {
            most = 0;
            for (i = 0; i < PLAYERS; i++) {
                if (i != caster && tok[i] > most) {
                    most = tok[i];
                    victim = i;
                }
            }
        }

        printf("\nP%d attacks P%d\n", caster + 1, victim + 1);
        action(tok, &middle, caster, victim, caster);
        printf("P%d counterattacks P%d\n", victim + 1, caster + 1);
        action(tok, &middle, caster, victim, victim);
        board(tok, middle);

        sane = 0;
        for (i = 0; i < PLAYERS; i++) {
            if (tok[i] > 0) {
                sane++;
                last = i;
            }
        }
        caster = (caster + 1) % PLAYERS;
    } while (sane > 1);

    if (sane == 1)
        printf("Game over. P%d wins.\n", last + 1);
    else
        printf("Game over. Cthulhu wins.\n");
    return 0;
}

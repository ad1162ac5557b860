/* project 3 - cthulhu dice */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define YELLOW 1
#define TENTACLE 2
#define ELDER 3
#define CTHULHU 4
#define EYE 5

int tok[5]; /* tok[0] is cthulhu, 1-4 are players */

void rules(void)
{
    printf("\nEverybody starts with 3 sanity. Attack someone, then they attack back.\n");
    printf(" Yellow Sign - target loses a token\n");
    printf(" Tentacle    - caster steals from the victim\n");
    printf(" Elder Sign  - roller gets a token back\n");
    printf(" Cthulhu     - everybody loses a token\n");
    printf(" Eye         - pick what you want\n");
    printf("Last sane player wins.\n");
}

void highScores(void)
{
    /* extra credit, didnt get to it */
}

int rollDie(void)
{
    int r = rand() % 12;
    if (r < 5) return YELLOW;
    if (r < 9) return TENTACLE;
    if (r == 9) return ELDER;
    if (r == 10) return CTHULHU;
    return EYE;
}

void move(int from, int to)
{
    if (tok[from] > 0) {
        tok[from]--;
        tok[to]++;
    }
}

void doRoll(int roller, int caster, int victim)
{
    int i;
    int face = rollDie();
    if (face == EYE && roller == 1) {
        do {
            printf("You rolled the Eye. 1=Yellow Sign 2=Tentacle 3=Elder Sign 4=Cthulhu > ");
            scanf("%d", &face);
        } while (face < 1 || face > 4);
    }
    while (face == EYE)
        face = rollDie();

    switch (face) {
    case YELLOW:
        printf("Player %d rolls Yellow Sign\n", roller);
        if (roller == caster)
            move(victim, 0);
        else
            move(caster, 0);
        break;
    case TENTACLE:
        printf("Player %d rolls Tentacle\n", roller);
        if (tok[caster] == 0)
            move(victim, 0);
        else
            move(victim, caster);
        break;
    case ELDER:
        printf("Player %d rolls Elder Sign\n", roller);
        move(0, roller);
        break;
    case CTHULHU:
        printf("Player %d rolls Cthulhu\n", roller);
        for (i = 1; i <= 4; i++)
            move(i, 0);
        break;
    }
    printf("   P1=%d P2=%d P3=%d P4=%d Cthulhu=%d\n", tok[1], tok[2], tok[3], tok[4], tok[0]);
}

void play(void)
{
    int i, caster = 1, victim, sane = 4, last = 0;

    tok[0] = 6;
    for (i = 1; i <= 4; i++)
        tok[i] = 3;
    printf("   P1=%d P2=%d P3=%d P4=%d Cthulhu=%d\n", tok[1], tok[2], tok[3], tok[4], tok[0]);

    while (sane > 1) {
        victim = 0;
        if (caster == 1) {
            do {
                printf("\nAttack which sane player (2-4)? ");
                scanf("%d", &victim);
            } while (victim < 2 || victim > 4 || tok[victim] == 0);
        } else {
            int max = 0;
            for (i = 1; i <= 4; i++) {
                if (i != caster && tok[i] > max) {
                    max = tok[i];
                    victim = i;
                }
            }
        }
        printf("\nPlayer %d attacks Player %d\n", caster, victim);
        doRoll(caster, caster, victim);
        if (tok[victim] > 0)
            doRoll(victim, caster, victim);
        else
            printf("Player %d is too mad to fight back\n", victim);

        sane = 0;
        for (i = 1; i <= 4; i++) {
            if (tok[i] > 0) {
                sane++;
                last = i;
            }
        }
        caster = caster % 4 + 1;
    }
    if (sane == 1)
        printf("\nPlayer %d wins!\n", last);
    else
        printf("\nCthulhu wins!\n");
}

int main(void)
{
    int choice = 0;
    srand(time(NULL));
    while (choice != 3) {
        printf("\n== CTHULHU DICE ==\n1. Play\n2. Rules\n3. Quit\nChoice: ");
        if (scanf("%d", &choice) != 1)
            return 0;
        if (choice == 1)
            play();
        else if (choice == 2)
            rules();
    }
    return 0;
}

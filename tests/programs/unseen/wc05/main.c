/* Lab 9: structs and pointers
   Cthulhu Dice */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define N 4

struct player {
    int id;
    int sanity;
    int rolls;
};

int bank;

void instructions(void)
{
    printf("\nYou are player 1. On your turn pick a player and roll the die,\n");
    printf("then they roll back at you. Lose all your sanity and you are mad.\n");
    printf("YELLOW SIGN  other guy loses a token\n");
    printf("TENTACLE     caster grabs a token from the victim\n");
    printf("ELDER SIGN   get a token back\n");
    printf("CTHULHU      all lose a token\n");
    printf("EYE          wild\n");
}

void status(struct player p[])
{
    int i;
    for (i = 0; i < N; i++)
        printf("| P%d: %d ", p[i].id, p[i].sanity);
    printf("| bank: %d |\n", bank);
}

/* 1 yellow 2 tentacle 3 elder 4 cthulhu 5 eye */
int die(void)
{
    int sides[12] = {1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5};
    return sides[rand() % 12];
}

void drain(struct player *x)
{
    if (x->sanity > 0) {
        x->sanity--;
        bank++;
    }
}

void go(struct player p[], struct player *c, struct player *v, int counter)
{
    struct player *me = c, *them = v;
    int f, i;

    if (counter) {
        me = v;
        them = c;
    }
    me->rolls++;
    f = die();
    if (f == 5 && me->id == 1) {
        printf("P1 rolled EYE\n");
        do {
            printf("1=yellow sign 2=tentacle 3=elder sign 4=cthulhu > ");
            scanf("%d", &f);
        } while (f < 1 || f > 4);
    }
    while (f == 5)
        f = die();

    switch (f) {
    case 1:
        printf("P%d rolled YELLOW SIGN\n", me->id);
        drain(them);
        break;
    case 2:
        printf("P%d rolled TENTACLE\n", me->id);
        if (c->sanity == 0) {
            drain(v);
        } else if (v->sanity > 0) {
            v->sanity--;
            c->sanity++;
        }
        break;
    case 3:
        printf("P%d rolled ELDER SIGN\n", me->id);
        if (bank > 0) {
            bank--;
            me->sanity++;
        }
        break;
    case 4:
        printf("P%d rolled CTHULHU\n", me->id);
        for (i = 0; i < N; i++)
            drain(&p[i]);
        break;
    }
}

/* sane player with the most tokens, not counting skip */
struct player *leader(struct player p[], struct player *skip)
{
    struct player *best = NULL;
    int i, most = 0;
    for (i = 0; i < N; i++) {
        if (&p[i] != skip && p[i].sanity > most) {
            most = p[i].sanity;
            best = &p[i];
        }
    }
    return best;
}

void game(void)
{
    struct player p[N];
    struct player *v, *w;
    int i, t = 0, alive = N, n = 0;

    bank = 18;
    for (i = 0; i < N; i++) {
        p[i].id = i + 1;
        p[i].sanity = 3;
        p[i].rolls = 0;
        bank -= 3;
    }
    status(p);

    while (alive > 1) {
        if (t == 0) {
            printf("\nattack player # > ");
            scanf("%d", &n);
            while (n < 2 || n > N || p[n - 1].sanity == 0) {
                printf("not allowed. attack player # > ");
                scanf("%d", &n);
            }
            v = &p[n - 1];
        } else {
            v = leader(p, &p[t]);
        }
        printf("\nP%d attacks P%d\n", p[t].id, v->id);
        go(p, &p[t], v, 0);
        go(p, &p[t], v, 1);
        status(p);

        alive = 0;
        for (i = 0; i < N; i++)
            if (p[i].sanity > 0)
                alive++;
        t = (t + 1) % N;
    }

    printf("\nGAME OVER\n");
    w = leader(p, NULL);
    if (w->sanity > 0)
        printf("P%d wins (took %d rolls)\n", w->id, w->rolls);
    else
        printf("Cthulhu wins\n");
}

int main(void)
{
    int choice = 0;
    srand((unsigned)time(NULL));

    while (choice != 3) {
        printf("\n== CTHULHU DICE ==\n1. Start game\n2. Instructions\n3. Exit\nchoice > ");
        scanf("%d", &choice);
        if (choice == 1)
            game();
        else if (choice == 2)
            instructions();
    }
    return 0;
}

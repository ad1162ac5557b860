/* Homework 4: Zanzibar
   up to 8 players at one keyboard */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAXP 8
#define ZANZ 5000
#define TRIP 4000
#define RUN 3000

int chips[MAXP];
int score[MAXP];
int nplayers = 0;

void Roll_Three_Dice(int d[])
{
    int i;
    for (i = 0; i < 3; i++)
        d[i] = 1 + rand() % 6;
}

int calc(int d[])
{
    int seen[7] = {0};
    int i;
    for (i = 0; i < 3; i++)
        seen[d[i]]++;

    if (seen[4] && seen[5] && seen[6])
        return ZANZ;
    if (seen[d[0]] == 3)
        return TRIP + (7 - d[0]);
    if (seen[1] && seen[2] && seen[3])
        return RUN;
    return seen[1] * 100 + seen[2] * 2 + seen[3] * 3 + seen[4] * 4 + seen[5] * 5 + seen[6] * 60;
}

/* plays one turn, gives back how many rolls were used */
int Get_High_Score(int p, int limit)
{
    int d[3];
    int n = 0, s, more;

    score[p] = 0;
    printf("\n-- Player %d --\n", p + 1);
    do {
        Roll_Three_Dice(d);
        n++;
        s = calc(d);
        printf("Dice: %d, %d, %d\n", d[0], d[1], d[2]);
        if (s == ZANZ)
            printf("That's a Zanzibar!\n");
        else if (s > TRIP)
            printf("That's three of a kind!\n");
        else if (s == RUN)
            printf("That's a 1,2,3!\n");
        else
            printf("Worth %d points\n", s);
        if (s > score[p])
            score[p] = s;

        more = 0;
        if (n < limit) {
            printf("Enter 1 to roll again or 0 to stop: ");
            scanf("%d", &more);
        }
    } while (more == 1);
    return n;
}

void Transfer_Chips(int loser, int amt)
{
    int i;
    for (i = 0; i < nplayers; i++) {
        if (i == loser)
            continue;
        chips[i] -= amt;
        chips[loser] += amt;
        if (chips[i] < 0)
            chips[i] = 0;
    }
    printf("Player %d collects %d from everyone else\n", loser + 1, amt);
}

int Determine_Round_Winner(void)
{
    int i, best = 0, worst = 0, amt;

    for (i = 1; i < nplayers; i++) {
        if (score[i] > score[best])
            best = i;
        if (score[i] <= score[worst])
            worst = i;
    }

    printf("\n");
    if (score[best] == ZANZ) {
        printf("Player %d wins the round with a Zanzibar\n", best + 1);
        amt = 4;
    } else if (score[best] > TRIP) {
        printf("Player %d wins the round with three %s's\n", best + 1, 7 - (score[best] - TRIP));
        amt = 3;
    } else if (score[best] == RUN) {
        printf("Player %d wins the round with 1,2,3\n", best + 1);
        amt = 2;
    } else {
        printf("Player %d wins the round with %d points\n", best + 1, score[best]);
        amt = 1;
    }
    Transfer_Chips(worst, amt);

    for (i = 0; i < nplayers; i++)
        printf("Player %d: %d chips\n", i + 1, chips[i]);
    for (i = 0; i < nplayers; i++)
        if (chips[i] == 0)
            return i + 1;
    return 0;
}

int main(void)
{
    int i, limit, won = 0;

    srand(time(NULL));
    printf("ZANZIBAR DICE\n");
    printf("Players (2 to %d): ", MAXP);
    scanf("%d", &nplayers);
    if (nplayers < 2 || nplayers > MAXP) {
        printf("Can't play with that many.\n");
        return 0;
    }
    for (i = 0; i < nplayers; i++)
        chips[i] = 20;

    while (!won) {
        limit = Get_High_Score(0, 3);
        for (i = 1; i < nplayers; i++)
            Get_High_Score(i, limit);
        won = Determine_Round_Winner();
    }
    printf("\nPlayer %d has no chips left and wins the game!\n", won);
    return 0;
}

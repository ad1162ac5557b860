#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAXP 8

void Roll_Three_Dice(int dice[3]);
int Get_High_Score(int player, int limit, int *taken);
int Determine_Round_Winner(int score[], int chips[], int n);
void Transfer_Chips(int chips[], int n, int loser, int amount);

int main(void) {
    int n = 0, i, limit, taken, round = 1;
    int chips[MAXP], score[MAXP];

    printf("Zanzibar! You are player 1.\n");
    do {
        printf("How many players (2-%d)? ", MAXP);
        if (scanf("%d", &n) != 1) return 1;
    } while (n < 2 || n > MAXP);
    srand((unsigned) time(NULL));

    for (i = 0; i < n; i++) chips[i] = 20;

    do {
        printf("\nROUND %d\n", round++);
        score[0] = Get_High_Score(0, 3, &limit);
        for (i = 1; i < n; i++)
            score[i] = Get_High_Score(i, limit, &taken);
    } while (!Determine_Round_Winner(score, chips, n));
    return 0;
}

void Roll_Three_Dice(int dice[3]) {
    int i;
    for (i = 0; i < 3; i++) dice[i] = rand() % 6 + 1;
}

int Get_High_Score(int player, int limit, int *taken) {
    int dice[3], best = 0, r, again;
    for (r = 1; r <= limit; r++) {
        int c[7] = {0}, s;
        Roll_Three_Dice(dice);
        *taken = r;
        c[dice[0]]++; c[dice[1]]++; c[dice[2]]++;
        s = c[1]*100 + c[2]*2 + c[3]*3 + c[4]*4 + c[5]*5 + c[6]*60;
        if (c[1] && c[2] && c[3]) s = 1000;
        if (c[dice[0]] == 3) s = 2000; /* any three of a kind */
        if (c[4] && c[5] && c[6]) s = 3000;
        printf("Player %d: [%d] [%d] [%d]\n", player + 1, dice[0], dice[1], dice[2]);
        if (s > best) best = s;
        if (r == limit) break;
        if (player == 0) {
            again = 0;
            printf("Roll again? (1 = yes, 0 = no) ");
            scanf("%d", &again);
        } else {
            again = best < 1000;
        }
        if (!again) break;
    }
    return best;
}

int Determine_Round_Winner(int score[], int chips[], int n) {
    int i, hi = 0, lo = 0, over = 0;
    for (i = 1; i < n; i++) {
        if (score[i] > score[hi]) hi = i;
        if (score[i] < score[lo]) lo = i;
    }
    if (hi == lo) {
        printf("Everybody tied.\n");
    } else {
        printf("High hand is player %d, low hand is player %d\n", hi + 1, lo + 1);
        Transfer_Chips(chips, n, lo, score[hi] / 1000 + 1);
    }
    for (i = 0; i < n; i++) printf("Player %d chips: %d\n", i + 1, chips[i]);
    for (i = 0; i < n; i++) {
        if (chips[i] <= 0) {
            printf("Player %d wins!\n", i + 1);
            over = 1;
        }
    }
    return over;
}

void Transfer_Chips(int chips[], int n, int loser, int amount) {
    int i;
    for (i = 0; i < n; i++) chips[i] -= amount;
    chips[loser] += amount * n;
}

/* zanzibar.c
   COMP 1400 assignment 3 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAXP 8
#define LOW 1
#define HIGH 6

void Roll_Three_Dice(int *a, int *b, int *c);
int Get_High_Score(int who, int limit, int *used);
int Determine_Round_Winner(int n, int score[], int chips[]);
void Transfer_Chips(int n, int chips[], int to, int amt);

int main(void)
{
    int n = 0, i, used, limit, over = 0, rnd = 0;
    int chips[MAXP], score[MAXP];

    srand(time(NULL));
    while (n < 2 || n > MAXP) {
        printf("players (2-%d)? ", MAXP);
        if (scanf("%d", &n) != 1) {
            printf("not a number, bye\n");
            return 1;
        }
    }
    for (i = 0; i < n; i++)
        chips[i] = 20;

    while (!over) {
        printf("\n-- round %d --\n", ++rnd);
        score[0] = Get_High_Score(0, 3, &limit);
        for (i = 1; i < n; i++)
            score[i] = Get_High_Score(i, limit, &used);
        over = Determine_Round_Winner(n, score, chips);
    }
    return 0;
}

void Roll_Three_Dice(int *a, int *b, int *c)
{
    *a = rand() % (HIGH - LOW) + LOW;
    *b = rand() % (HIGH - LOW) + LOW;
    *c = rand() % (HIGH - LOW) + LOW;
}

int Get_High_Score(int who, int limit, int *used)
{
    int a, b, c, s = 0, r;
    char ch;

    for (r = 1; r <= limit; r++) {
        int cnt[7] = {0};
        Roll_Three_Dice(&a, &b, &c);
        *used = r;
        cnt[a]++;
        cnt[b]++;
        cnt[c]++;
        printf("P%d roll %d: %d-%d-%d ", who + 1, r, a, b, c);
        if (cnt[4] && cnt[5] && cnt[6]) {
            s = 3000;
            printf("zanzibar\n");
        } else if (cnt[a] == 3) {
            s = 2010 - a;
            printf("triple\n");
        } else if (cnt[1] && cnt[2] && cnt[3]) {
            s = 1000;
            printf("straight\n");
        } else {
            s = 100 * cnt[1] + 2 * cnt[2] + 3 * cnt[3] + 4 * cnt[4] + 5 * cnt[5] + 60 * cnt[6];
            printf("= %d\n", s);
        }
        if (r < limit) {
            printf("again (y/n)? ");
            if (scanf(" %c%*[^\n]", &ch) != 1)
                exit(1);
            if (ch != 'y' && ch != 'Y')
                break;
        }
    }
    return s;
}

void Transfer_Chips(int n, int chips[], int to, int amt)
{
    int i, k;
    /* hand them over one at a time */
    for (i = 0; i < n; i++) {
        if (i == to)
            continue;
        for (k = 0; k < amt && chips[i] > 0; k++) {
            chips[i]--;
            chips[to]++;
        }
    }
}

int Determine_Round_Winner(int n, int score[], int chips[])
{
    int i, top = 0, bot = 0;

    for (i = 1; i < n; i++) {
        if (score[i] > score[top])
            top = i;
        if (score[i] <= score[bot])
            bot = i;
    }
    printf("high: P%d  low: P%d\n", top + 1, bot + 1);
    Transfer_Chips(n, chips, bot, score[top] / 1000 + 1);

    printf("chips:");
    for (i = 0; i < n; i++)
        printf("  P%d=%d", i + 1, chips[i]);
    printf("\n");

    for (i = 0; i < n; i++) {
        if (chips[i] == 0) {
            printf("P%d wins the game\n", i + 1);
            return 1;
        }
    }
    return 0;
}

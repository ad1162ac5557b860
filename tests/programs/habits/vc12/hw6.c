#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* homework 6
   NOTE the numbers dont go down, I went to office hours but ran out of time */

void yellowSign(int target)
{
    target = target - 1;
    printf("Yellow Sign! target loses a token\n");
}

void tentacle(int caster, int victim)
{
    victim = victim - 1;
    caster = caster + 1;
    printf("Tentacle! caster takes a token\n");
}

void elderSign(int roller)
{
    roller = roller + 1;
    printf("Elder Sign! gain a token\n");
}

void cthulhu()
{
    printf("Cthulhu! everyone loses a token\n");
    /* TODO */
}

void rollFor(int a, int b)
{
    int d = rand() % 12 + 1;
    if (d <= 5)
        yellowSign(b);
    else if (d <= 9)
        tentacle(a, b);
    else if (d == 10)
        elderSign(a);
    else if (d == 11)
        cthulhu();
    else
        printf("Eye!\n");
}

int main()
{
    int player = 3, comp1 = 3, comp2 = 3, comp3 = 3;
    int target;
    srand(time(0));

    while (player > 0)
    {
        printf("\nPlayer: %d\nComputer 1: %d\nComputer 2: %d\nComputer 3: %d\n", player, comp1, comp2, comp3);
        printf("Which computer do you attack (1-3)? ");
        if (scanf("%d", &target) != 1)
            return 0;

        printf("You roll: ");
        if (target == 1)
            rollFor(player, comp1);
        else if (target == 2)
            rollFor(player, comp2);
        else
            rollFor(player, comp3);

        printf("Computer 1 attacks you: ");
        rollFor(comp1, player);
        printf("Computer 2 attacks you: ");
        rollFor(comp2, player);
        printf("Computer 3 attacks you: ");
        rollFor(comp3, player);
    }
    printf("Game over\n");
    return 0;
}

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int s1 = 3, s2 = 3, s3 = 3, s4 = 3;

// gives back the sanity of a player
int get(int p){
    if(p == 1) return s1;
    if(p == 2) return s2;
    if(p == 3) return s3;
    return s4;
}

// adds to a player (use -1 to take away)
void add(int p, int n){
    if(get(p) + n < 0) return;
    if(p == 1) s1 += n;
    if(p == 2) s2 += n;
    if(p == 3) s3 += n;
    if(p == 4) s4 += n;
}

int d12(){
    srand(time(NULL));
    return rand() % 12 + 1;
}

int getResult(int p){
    int r = d12();
    int pick;
    if(r == 12 && p == 1){
        printf("EYE! pick 1 Yellow Sign, 2 Tentacle, 3 Elder Sign, 4 Cthulhu: ");
        scanf("%d", &pick);
        return pick;
    }
    while(r == 12){
        r = d12();
    }
    //printf("r = %d\n", r);
    if(r <= 5) return 1;
    if(r <= 9) return 2;
    if(r == 10) return 3;
    return 4;
}

int main(){
    int caster = 1, victim, res, i, most;

    printf("Cthulhu Dice. You are player 1\n");
    while((s1 > 0) + (s2 > 0) + (s3 > 0) + (s4 > 0) > 1){
        printf("\nSanity -> player 1: %d, player 2: %d, player 3: %d, player 4: %d\n", s1, s2, s3, s4);
        if(caster == 1){
            printf("Enter player to attack: ");
            scanf("%d", &victim);
            while(victim < 2 || victim > 4 || get(victim) == 0){
                printf("no. Enter player to attack: ");
                scanf("%d", &victim);
            }
        }
        else{
            most = 0;
            for(i = 1; i <= 4; i++){
                if(i != caster && get(i) > most){
                    most = get(i);
                    victim = i;
                }
            }
        }

        printf("player %d attacks player %d\n", caster, victim);
        res = getResult(caster);
        if(res == 1){
            printf("yellow sign\n");
            add(victim, -1);
        }
        else if(res == 2){
            printf("tentacle\n");
            add(victim, -1);
            if(get(caster) > 0) add(caster, 1);
        }
        else if(res == 3){
            printf("elder sign\n");
            if(s1 + s2 + s3 + s4 < 18) add(caster, 1);
        }
        else{
            printf("cthulhu\n");
            for(i = 1; i <= 4; i++) add(i, -1);
        }

        printf("player %d counterattacks\n", victim);
        res = getResult(victim);
        if(res == 1){
            printf("yellow sign\n");
            add(caster, -1);
        }
        else if(res == 2){
            printf("tentacle\n");
            if(get(victim) > 0){
                add(victim, -1);
                if(get(caster) > 0) add(caster, 1);
            }
        }
        else if(res == 3){
            printf("elder sign\n");
            if(s1 + s2 + s3 + s4 < 18) add(victim, 1);
        }
        else{
            printf("cthulhu\n");
            for(i = 1; i <= 4; i++) add(i, -1);
        }

        caster++;
        if(caster > 4) caster = 1;
    }

    printf("\nSanity -> player 1: %d, player 2: %d, player 3: %d, player 4: %d\n", s1, s2, s3, s4);
    if(s1 + s2 + s3 + s4 == 0) printf("Cthulhu wins\n");
    for(i = 1; i <= 4; i++){
        if(get(i) > 0) printf("player %d wins\n", i);
    }
    return 0;
}

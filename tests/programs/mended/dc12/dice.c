#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// cthulhu dice assignment

void yellow(int target){
    target = target - 1;
    printf("Yellow Sign! target loses a token\n");
}

void tentacle(int caster, int victim){
    victim = victim - 1;
    caster = caster + 1;
    printf("Tentacle! caster steals a token\n");
}

void elder(int roller){
    roller = roller + 1;
    printf("Elder Sign! roller gains a token\n");
}

void eye(){
    printf("Eye! nothing here yet\n");
}

int main(){
    int a=3, b=3, c=3, d=3;
    int turn=1, victim, dice, k;
    int mine, theirs;

    srand(time(0));
    printf("CTHULHU DICE\n");

    while(a>0 && b>0 && c>0 && d>0){
        printf("\nplayer1=%d player2=%d player3=%d player4=%d\n",a,b,c,d);
        if(turn==1){
            printf("who do you attack (2-4): ");
            scanf("%d",&victim);
        }
        else{
            victim=turn+1;
            if(victim==5) victim=1;
        }
        printf("player %d attacks player %d\n",turn,victim);

        if(turn==1) mine=a;
        if(turn==2) mine=b;
        if(turn==3) mine=c;
        if(turn==4) mine=d;
        if(victim==1) theirs=a;
        if(victim==2) theirs=b;
        if(victim==3) theirs=c;
        if(victim==4) theirs=d;

        for(k=0;k<2;k++){
            dice=rand()%12+1;
            printf("dice is %d\n",dice);
            if(dice<=5){
                if(k==0) yellow(theirs);
                else yellow(mine);
            }
            else if(dice<=9){
                tentacle(mine,theirs);
            }
            else if(dice==10){
                if(k==0) elder(mine);
                else elder(theirs);
            }
            else if(dice==11){
                printf("Cthulhu! everybody loses a token\n");
                a--; b--; c--; d--;
            }
            else{
                eye();
            }
        }
        turn++;
        if(turn==5) turn=1;
    }
    printf("\nplayer1=%d player2=%d player3=%d player4=%d\n",a,b,c,d);
    printf("Cthulhu wins\n");
    return 0;
}

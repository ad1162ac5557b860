#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <string.h>

// everybodys sanity
int north, east, south, west;
int god;

int get(int seat){
    if(seat==1) return north;
    if(seat==2) return east;
    if(seat==3) return south;
    return west;
}

void add(int seat, int amt){
    if(seat==1) north=north+amt;
    if(seat==2) east=east+amt;
    if(seat==3) south=south+amt;
    if(seat==4) west=west+amt;
}

char *nameOf(int seat){
    if(seat==1) return "North";
    if(seat==2) return "East";
    if(seat==3) return "South";
    return "West";
}

void board(){
    printf("\n          North(you) %d\n", north);
    printf("West %d                   East %d\n", west, east);
    printf("            South %d\n", south);
    printf("Cthulhu is holding %d\n\n", god);
}

void testDice(){
    int i;
    for(i=0;i<20;i++){
        printf("%d ", rand()%12+1);
    }
}

void feed(int seat){
    if(get(seat)>0){
        add(seat,-1);
        god++;
        printf("  %s is down to %d\n", nameOf(seat), get(seat));
    }
}

void rollFor(int roller, int enemy, int caster, int victim){
    int d, i;
    int pick=0;

    d=rand()%12+1;
    while(d==12 && roller!=1){
        printf("%s: eye, rolling over\n", nameOf(roller));
        d=rand()%12+1;
    }
    if(d==12){
        printf("North: eye\n");
        while(pick<1 || pick>4){
            printf("Make it a yellow sign(1) tentacle(2) elder sign(3) or cthulhu(4): ");
            scanf("%d",&pick);
        }
        if(pick==1) d=1;
        else if(pick==2) d=6;
        else d=pick+7;
    }

    if(d<=5){
        printf("%s: yellow sign\n", nameOf(roller));
        feed(enemy);
    }
    else if(d<=9){
        printf("%s: tentacle\n", nameOf(roller));
        if(get(caster)>0 && get(victim)>0){
            add(victim,-1);
            add(caster,1);
            printf("  %s snatches one from %s\n", nameOf(caster), nameOf(victim));
        }
        else feed(victim);
    }
    else if(d==10){
        printf("%s: elder sign\n", nameOf(roller));
        if(god>0){
            god--;
            add(roller,1);
            printf("  %s is up to %d\n", nameOf(roller), get(roller));
        }
    }
    else{
        printf("%s: cthulhu\n", nameOf(roller));
        for(i=1;i<=4;i++) feed(i);
    }
}

int main(){
    char more='y';
    int caster, victim, i, sane, last;

    while(more=='y'){
        srand(time(NULL));
        //testDice();
        north=3; east=3; south=3; west=3;
        god=6;
        caster=1;
        last=0;
        printf("NEW GAME OF CTHULHU DICE\n");
        board();

        do{
            if(caster==1){
                victim=0;
                while(victim==0){
                    char dir=' ';
                    printf("Attack which way? e, s or w: ");
                    scanf(" %c",&dir);
                    if(dir=='e' && east>0) victim=2;
                    else if(dir=='s' && south>0) victim=3;
                    else if(dir=='w' && west>0) victim=4;
                    else printf("No sane player there.\n");
                }
            }
            else{
                victim=1;
                for(i=2;i<=4;i++){
                    if(i!=caster && get(i)>get(victim)) victim=i;
                }
            }

            printf("%s vs %s\n", nameOf(caster), nameOf(victim));
            rollFor(caster,victim,caster,victim);
            rollFor(victim,caster,caster,victim);
            board();

            sane=0;
            for(i=1;i<=4;i++){
                if(get(i)>0){
                    sane++;
                    last=i;
                }
            }
            caster=caster%4+1;
        }while(sane>1);

        if(sane==1) printf("%s WINS\n", nameOf(last));
        else printf("CTHULHU WINS\n");

        more='n';
        printf("One more? y/n: ");
        scanf(" %c",&more);
    }
    return 0;
}

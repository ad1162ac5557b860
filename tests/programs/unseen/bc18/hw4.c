#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// HW4 cthulhu dice

int t[4];
int cthulhu;

void print();
int roll(int p);
void yellow(int p);
void tentacle(int c,int v);
void elder(int p);
void all();

int main()
{
    int c=0,v=0,r,i,count,max;
    srand(time(0));
    t[0]=3;
    t[1]=3;
    t[2]=3;
    t[3]=3;
    cthulhu=6;
    count=4;
    printf("Welcome to cthulhu dice, you are player 1\n");
    print();

    while(count>1)
    {
        if(c==0)
        {
            printf("Choose a player to attack (2-4): ");
            scanf("%d",&v);
            while(v<2 || v>4)
            {
                printf("Invalid, choose again: ");
                scanf("%d",&v);
            }
            v=v-1;
        }
        else
        {
            max=-1;
            for(i=0;i<4;i++)
            {
                if(t[i]>max && i!=c)
                {
                    max=t[i];
                    v=i;
                }
            }
        }

        printf("Caster: player %d  Victim: player %d\n",c+1,v+1);
        r=roll(c);
        if(r==1) yellow(v);
        if(r==2) tentacle(c,v);
        if(r==3) elder(c);
        if(r==4) all();

        printf("Now the victim rolls\n");
        r=roll(v);
        if(r==1) yellow(c);
        if(r==2) tentacle(c,v);
        if(r==3) elder(v);
        if(r==4) all();

        print();
        count=0;
        for(i=0;i<4;i++)
        {
            if(t[i]>0)
            count++;
        }
        c++;
        if(c==4)
        c=0;
    }

    if(count==0)
    printf("Cthulhu wins the game\n");
    for(i=0;i<4;i++)
    {
        if(t[i]>0)
        printf("Player %d wins the game\n",i+1);
    }
    return 0;
}

void print()
{
    printf("\nTokens: [1]=%d [2]=%d [3]=%d [4]=%d [Cthulhu]=%d\n\n",t[0],t[1],t[2],t[3],cthulhu);
}

int roll(int p)
{
    int x,choice=0;
    while(1)
    {
        x=rand()%12;
        printf("Player %d rolled ",p+1);
        if(x<=4) {printf("yellow sign\n"); return 1;}
        else if(x<=8) {printf("tentacle\n"); return 2;}
        else if(x==9) {printf("elder sign\n"); return 3;}
        else if(x==10) {printf("cthulhu\n"); return 4;}
        printf("eye\n");
        if(p==0)
        {
            while(choice<1 || choice>4)
            {
                printf("1-yellow sign\n2-tentacle\n3-elder sign\n4-cthulhu\nEnter choice: ");
                scanf("%d",&choice);
            }
            return choice;
        }
    }
}

void yellow(int p)
{
    if(t[p]>0)
    {
        t[p]--;
        cthulhu++;
    }
}

void tentacle(int c,int v)
{
    if(t[v]>0)
    {
        t[v]--;
        if(t[c]==0)
        cthulhu++;
        else
        t[c]++;
    }
}

void elder(int p)
{
    if(cthulhu>0)
    {
        t[p]++;
        cthulhu--;
    }
}

void all()
{
    int i;
    for(i=1;i<4;i++)
    {
        yellow(i);
    }
}

//zanzibar.c
//EE 160 lab 8
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void Roll_Three_Dice(int *x, int *y, int *z);
int has(int n, int x, int y, int z);
int Get_High_Score(int player, int max, int *count);
int Determine_Round_Winner(int s1, int s2, int *c1, int *c2);
void Transfer_Chips(int *winner, int *loser, int s);

int main(){
  int c1, c2, s1, s2;
  int count1 = 0, count2 = 0;
  int starter, end;
  char again = 'y';

  srand((unsigned)time(NULL));

  while(again == 'y'){
    c1 = 20;
    c2 = 20;
    starter = 1;
    end = 0;
    printf("Starting Zanzibar. P1 and P2 get 20 chips.\n");

    while(end == 0){
      printf("\n******** P%d goes first ********\n", starter);
      if(starter == 1){
        s1 = Get_High_Score(1, 3, &count1);
        s2 = Get_High_Score(2, count1, &count2);
      }
      else{
        s2 = Get_High_Score(2, 3, &count2);
        s1 = Get_High_Score(1, count2, &count1);
      }
      printf("(test) s1=%d s2=%d\n", s1, s2);
      end = Determine_Round_Winner(s1, s2, &c1, &c2);

      //loser starts the next one
      if(s1 < s2) starter = 1;
      if(s2 < s1) starter = 2;
    }

    printf("\nP%d dumped all their chips. P%d WINS!\n", end, end);
    printf("New game (y/n)? ");
    again = 'n';
    scanf(" %c", &again);
  }
  return 0;
}

void Roll_Three_Dice(int *x, int *y, int *z){
  *x = rand()%6 + 1;
  *y = rand()%6 + 1;
  *z = rand()%6 + 1;
}

int has(int n, int x, int y, int z){
  return x == n || y == n || z == n;
}

int Get_High_Score(int player, int max, int *count){
  int x, y, z, s = 0;
  int val[6] = {100, 2, 3, 4, 5, 60};
  char ch = 'y';

  *count = 0;
  while(ch == 'y' || ch == 'Y'){
    Roll_Three_Dice(&x, &y, &z);
    *count = *count + 1;
    printf("P%d roll %d of %d:  %d %d %d  ", player, *count, max, x, y, z);

    if(has(4,x,y,z) && has(5,x,y,z) && has(6,x,y,z)){
      s = 2000;
      printf("zanzibar\n");
    }
    else if(x == y && y == z){
      s = 1500 - x;
      printf("triple\n");
    }
    else if(has(1,x,y,z) && has(2,x,y,z) && has(3,x,y,z)){
      s = 1000;
      printf("small run\n");
    }
    else{
      s = val[x-1] + val[y-1] + val[z-1];
      printf("= %d\n", s);
    }

    ch = 'n';
    if(*count < max){
      printf("Throw that away and reroll (y/n)? ");
      scanf(" %c", &ch);
    }
  }
  return s;
}

int Determine_Round_Winner(int s1, int s2, int *c1, int *c2){
  if(s1 > s2){
    printf("Round to P1\n");
    Transfer_Chips(c1, c2, s1);
  }
  else if(s2 > s1){
    printf("Round to P2\n");
    Transfer_Chips(c2, c1, s2);
  }
  else{
    printf("Tied, do it over\n");
  }
  printf("P1 chips = %d\nP2 chips = %d\n", *c1, *c2);

  if(*c1 < 1) return 1;
  if(*c2 < 1) return 2;
  return 0;
}

void Transfer_Chips(int *winner, int *loser, int s){
  int n, i;
  if(s == 2000) n = 4;
  else if(s > 1000) n = 3;
  else if(s == 1000) n = 2;
  else n = 1;

  for(i = 0; i < n && *winner > 0; i++){
    (*winner)--;
    (*loser)++;
  }
}

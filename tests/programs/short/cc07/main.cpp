#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int main(){
srand(time(NULL));
int p[4];
for(int i=0;i<4;i++){
    p[i]=3;
}
int caster=0;
int victim=0;
int notmad=4;
cout<<"Cthulu dice. You are player 0"<<endl;

while(notmad>1){
    for(int i=0;i<4;i++){
        cout<<"player "<<i<<" tokens "<<p[i]<<endl;
    }
    if(caster==0){
        cout<<"enter victim"<<endl;
        cin>>victim;
        while(cin && (victim<1 || victim>3 || p[victim]<=0)){
            cout<<"bad victim enter again"<<endl;
            cin>>victim;
        }
        if(!cin) return 0;
    }
    else{
        int max=0;
        for(int i=0;i<4;i++){
            if(p[i]>max && i!=caster){
                max=p[i];
                victim=i;
            }
        }
    }
    cout<<"caster is "<<caster<<" and victim is "<<victim<<endl;

    //goes 2 times, second time is the counter
    int roller=caster;
    int target=victim;
    for(int k=0;k<2;k++){
        int dice=rand()%12;
        while(dice==11 && roller!=0){
            dice=rand()%12;
        }
        while(dice==11){
            int c;
            cout<<"EYE. enter 1 yellow sign 2 tenticle 3 elder sign 4 cthulu"<<endl;
            cin>>c;
            if(!cin) return 0;
            if(c==1) dice=0;
            if(c==2) dice=5;
            if(c==3) dice=9;
            if(c==4) dice=10;
        }
        cout<<"player "<<roller<<" rolled ";
        if(dice<5){
            cout<<"yellow sign"<<endl;
            if(p[target]>0) p[target]=p[target]-1;
        }
        else if(dice<9){
            cout<<"tenticle"<<endl;
            if(p[victim]>0){
                p[victim]=p[victim]-1;
                if(p[caster]>0) p[caster]=p[caster]+1;
            }
        }
        else if(dice==9){
            cout<<"elder sign"<<endl;
            if(p[0]+p[1]+p[2]+p[3]<18) p[roller]=p[roller]+1;
        }
        else{
            cout<<"cthulu"<<endl;
            if(p[0]>0) p[0]--;
            if(p[1]>0) p[1]--;
            if(p[2]>0) p[2]--;
            if(p[3]>0) p[3]--;
        }
        roller=victim;
        target=caster;
    }

    notmad=0;
    for(int i=0;i<4;i++){
        if(p[i]>0) notmad++;
    }
    caster++;
    if(caster==4) caster=0;
    cout<<endl;
}

for(int i=0;i<4;i++){
    if(p[i]>0) cout<<"player "<<i<<" wins with "<<p[i]<<" tokens"<<endl;
}
if(notmad==0) cout<<"cthulu wins"<<endl;
return 0;
}

//Zanzibar for three people
//CSC 101 program 5
#include<iostream>
#include<string>
#include<cstdlib>
#include<ctime>
using namespace std;

int dice[3];
int chips1=20, chips2=20, chips3=20;
string name1, name2, name3;
int lastCount=0;

void Roll_Three_Dice(){
    for(int i=0;i<3;i++){
        dice[i]=1+rand()%6;
    }
}

void bubble(){
    for(int i=0;i<2;i++){
        for(int j=0;j<2-i;j++){
            if(dice[j]>dice[j+1]){
                int temp=dice[j];
                dice[j]=dice[j+1];
                dice[j+1]=temp;
            }
        }
    }
}

int Get_High_Score(string name, int tries){
    int high=0;
    string word="yes";
    lastCount=0;
    cout<<endl<<name<<" has the dice"<<endl;
    while(word=="yes"){
        Roll_Three_Dice();
        lastCount++;
        cout<<"-> "<<dice[0]<<" / "<<dice[1]<<" / "<<dice[2]<<endl;
        bubble();
        int code=dice[0]*100+dice[1]*10+dice[2];
        //cout<<"code is "<<code<<endl;
        int pts=0;
        if(code==456){
            pts=900;
            cout<<"Zanzibar!!"<<endl;
        }
        else if(dice[0]==dice[2]){
            pts=700;
            cout<<"Three of a kind"<<endl;
        }
        else if(code==123){
            pts=500;
            cout<<"One two three"<<endl;
        }
        else{
            for(int i=0;i<3;i++){
                if(dice[i]==1) pts+=100;
                else if(dice[i]==6) pts+=60;
                else pts+=dice[i];
            }
            cout<<pts<<" points"<<endl;
        }
        if(pts>high) high=pts;

        word="no";
        if(lastCount<tries){
            cout<<"Keep rolling "<<name<<"? Type yes or no: ";
            cin>>word;
        }
    }
    return high;
}

void Transfer_Chips(int &loser, int &otherA, int &otherB, int amount){
    if(otherA>=amount){
        otherA-=amount;
        loser+=amount;
    }
    else{
        loser+=otherA;
        otherA=0;
    }
    if(otherB>=amount){
        otherB-=amount;
        loser+=amount;
    }
    else{
        loser+=otherB;
        otherB=0;
    }
}

bool Determine_Round_Winner(int a, int b, int c){
    int top=a;
    string topName=name1;
    if(b>top){ top=b; topName=name2; }
    if(c>top){ top=c; topName=name3; }

    int amount=1;
    if(top==900) amount=4;
    if(top==700) amount=3;
    if(top==500) amount=2;

    cout<<endl<<topName<<" rolled highest"<<endl;
    if(a<b && a<c){
        cout<<name1<<" rolled lowest and gets stuck with the chips"<<endl;
        Transfer_Chips(chips1,chips2,chips3,amount);
    }
    else if(b<a && b<c){
        cout<<name2<<" rolled lowest and gets stuck with the chips"<<endl;
        Transfer_Chips(chips2,chips1,chips3,amount);
    }
    else if(c<a && c<b){
        cout<<name3<<" rolled lowest and gets stuck with the chips"<<endl;
        Transfer_Chips(chips3,chips1,chips2,amount);
    }
    else{
        cout<<"Lowest was a tie so no one pays"<<endl;
    }
    return chips1==0 || chips2==0 || chips3==0;
}

int main(){
    srand(time(0));
    cout<<"Zanzibar needs three players."<<endl;
    cout<<"First name of player 1: ";
    cin>>name1;
    cout<<"First name of player 2: ";
    cin>>name2;
    cout<<"First name of player 3: ";
    cin>>name3;

    bool stop=false;
    while(!stop){
        int a=Get_High_Score(name1,3);
        int tries=lastCount;
        int b=Get_High_Score(name2,tries);
        int c=Get_High_Score(name3,tries);
        stop=Determine_Round_Winner(a,b,c);
        cout<<name1<<" is holding "<<chips1<<" chips"<<endl;
        cout<<name2<<" is holding "<<chips2<<" chips"<<endl;
        cout<<name3<<" is holding "<<chips3<<" chips"<<endl;
    }

    cout<<endl;
    if(chips1==0) cout<<name1<<" won the game, good job!"<<endl;
    if(chips2==0) cout<<name2<<" won the game, good job!"<<endl;
    if(chips3==0) cout<<name3<<" won the game, good job!"<<endl;
    return 0;
}

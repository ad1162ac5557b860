// cthulhu dice
// took forever but i think it works now
#include<iostream>
#include<string>
#include<cstdlib>
#include<ctime>
using namespace std;

int you=3, cpu1=3, cpu2=3, cpu3=3;
int pot=6;

void everyone(){
    if(you>0){you--; pot++;}
    if(cpu1>0){cpu1--; pot++;}
    if(cpu2>0){cpu2--; pot++;}
    if(cpu3>0){cpu3--; pot++;}
}

int rolling(string n){
    int r;
again:
    r=1+rand()%12;
    if(r==1||r==2||r==3||r==4||r==5){
        cout<<n<<" rolled yellow sign"<<endl;
        return 1;
    }
    if(r==6||r==7||r==8||r==9){
        cout<<n<<" rolled tentacle"<<endl;
        return 2;
    }
    if(r==10){
        cout<<n<<" rolled elder sign"<<endl;
        return 3;
    }
    if(r==11){
        cout<<n<<" rolled cthulhu"<<endl;
        return 4;
    }
    cout<<n<<" rolled eye"<<endl;
    if(n!="You") goto again;
    string a;
    while(cin){
        cout<<"pick one"<<endl;
        cout<<"1.yellow sign"<<endl;
        cout<<"2.tentacle"<<endl;
        cout<<"3.elder sign"<<endl;
        cout<<"4.cthulhu"<<endl;
        cin>>a;
        if(a=="1") return 1;
        if(a=="2") return 2;
        if(a=="3") return 3;
        if(a=="4") return 4;
    }
    exit(0);
}

void scores(){
    cout<<"________________________"<<endl;
    cout<<"You have "<<you<<" sanity"<<endl;
    cout<<"CPU1 has "<<cpu1<<" sanity"<<endl;
    cout<<"CPU2 has "<<cpu2<<" sanity"<<endl;
    cout<<"CPU3 has "<<cpu3<<" sanity"<<endl;
    cout<<"________________________"<<endl;
}

void fight(int &a, int &b, string an, string bn){
    cout<<an<<" vs "<<bn<<endl;
    int r=rolling(an);
    if(r==1){
        b=b-1;
        pot=pot+1;
    }
    if(r==2){
        b=b-1;
        if(a==0){
            pot=pot+1;
        }
        else{
            a=a+1;
        }
    }
    if(r==3){
        if(pot!=0){
            a=a+1;
            pot=pot-1;
        }
    }
    if(r==4){
        everyone();
    }

    if(b==0){
        cout<<bn<<" went insane so no counter"<<endl;
    }
    else{
        cout<<"counter attack!"<<endl;
        r=rolling(bn);
        if(r==1){
            if(a!=0){
                a=a-1;
                pot=pot+1;
            }
        }
        if(r==2){
            b=b-1;
            if(a==0){
                pot=pot+1;
            }
            else{
                a=a+1;
            }
        }
        if(r==3){
            if(pot!=0){
                b=b+1;
                pot=pot-1;
            }
        }
        if(r==4){
            everyone();
        }
    }
    scores();
}

bool check(){
    if(you==0&&cpu1==0&&cpu2==0&&cpu3==0){cout<<"Cthulhu wins :("<<endl; return true;}
    if(cpu1==0&&cpu2==0&&cpu3==0){cout<<"You win :)"<<endl; return true;}
    if(you==0&&cpu2==0&&cpu3==0){cout<<"CPU1 wins"<<endl; return true;}
    if(you==0&&cpu1==0&&cpu3==0){cout<<"CPU2 wins"<<endl; return true;}
    if(you==0&&cpu1==0&&cpu2==0){cout<<"CPU3 wins"<<endl; return true;}
    return false;
}

int main(){
    srand(time(0));
    cout<<"cthulhu dice game"<<endl;
    scores();
    while(1){
        //me
        string who;
        cout<<"which cpu do you want to fight (1/2/3)"<<endl;
        if(!(cin>>who)) return 0;
        if(who=="1"&&cpu1>0) fight(you,cpu1,"You","CPU1");
        else if(who=="2"&&cpu2>0) fight(you,cpu2,"You","CPU2");
        else if(who=="3"&&cpu3>0) fight(you,cpu3,"You","CPU3");
        else{
            cout<<"nope"<<endl;
            continue;
        }
        if(check()) break;

        //cpu1
        if(you>=cpu2&&you>=cpu3) fight(cpu1,you,"CPU1","You");
        else if(cpu2>=cpu3) fight(cpu1,cpu2,"CPU1","CPU2");
        else fight(cpu1,cpu3,"CPU1","CPU3");
        if(check()) break;

        //cpu2
        if(you>=cpu1&&you>=cpu3) fight(cpu2,you,"CPU2","You");
        else if(cpu1>=cpu3) fight(cpu2,cpu1,"CPU2","CPU1");
        else fight(cpu2,cpu3,"CPU2","CPU3");
        if(check()) break;

        //cpu3
        if(you>=cpu1&&you>=cpu2) fight(cpu3,you,"CPU3","You");
        else if(cpu1>=cpu2) fight(cpu3,cpu1,"CPU3","CPU1");
        else fight(cpu3,cpu2,"CPU3","CPU2");
        if(check()) break;
    }
    //system("pause");
    return 0;
}

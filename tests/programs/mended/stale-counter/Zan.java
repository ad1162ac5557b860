import java.util.*;
public class Zan {
static int[] chips; static Random g=new Random();
static int[] Roll_Three_Dice() { return new int[]{g.nextInt(6)+1,g.nextInt(6)+1,g.nextInt(6)+1}; }
static int Get_High_Score(int p) {
  int best=0;
  for (int r=0;r<3;r++) {
    int[] d=Roll_Three_Dice(); int s=0, pr=d[0]*d[1]*d[2], t=d[0]+d[1]+d[2];
    if (pr==120&&t==15) s=1000; else if (d[0]==d[1]&&d[1]==d[2]) s=900-d[0]; else if (pr==6&&t==6) s=500;
    else for (int i=0;i<3;i++) s+= d[i]==1?100:d[i]==6?60:d[i];
    System.out.println("Player "+(p+1)+" rolled "+Arrays.toString(d));
    if (s>best) best=s;
  }
  return best;
}
static void Transfer_Chips(int lo,int s) {
  int n= s==1000?4:s>800?3:s==500?2:1;
  for (int i=0;i<3;i++) if (i!=lo) { int k=Math.min(chips[i],n); chips[i]-=k; chips[lo]+=k; }
}
static boolean Determine_Round_Winner(int[] s) {
  int hi=0,lo=0; boolean over=false;
  for (int i=1;i<3;i++) { if (s[i]>s[hi]) hi=i; if (s[i]<s[lo]) lo=i; }
  if (s[hi]==s[lo]) { System.out.println("Tie"); } else Transfer_Chips(lo,s[hi]);
  System.out.println("Chips: "+Arrays.toString(chips));
  for (int i=0;i<3;i++) if (chips[i]==0) { System.out.println("Player "+(i+1)+" wins the game!"); over=true; }
  return over;
}
public static void main(String[] a) {
  Scanner in=new Scanner(System.in); int[] s=new int[3]; String again;
  do { chips=new int[]{20,20,20};
  do { for (int i=0;i<3;i++) s[i]=Get_High_Score(i); } while (!Determine_Round_Winner(s));
  System.out.print("Play again? (y/n) "); again=in.nextLine();
  } while (again.equals("y"));
}}

// Uebung 8: Cthulhu Dice
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// ich zaehle, wie viel jeder verloren hat. 3 verloren = wahnsinnig
int verloren[4] = {0, 0, 0, 0};

int marker(int s) {
  return 3 - verloren[s];
}

void stand() {
  for (int s = 0; s < 4; s++) {
    printf("Spieler %d hat %d Marker\n", s + 1, marker(s));
  }
  printf("\n");
}

void abgeben(int s) {
  if (verloren[s] < 3) verloren[s]++;
}

int wuerfeln(int s) {
  int w, wahl = 0;
  do {
    w = rand() % 12 + 1;
  } while (w == 1 && s != 0);

  if (w >= 8) return 1;
  if (w >= 4) return 2;
  if (w == 3) return 3;
  if (w == 2) return 4;

  printf("Auge! Du darfst aussuchen.\n");
  while (wahl < 1 || wahl > 4) {
    printf("(1) Gelbes Zeichen (2) Tentakel (3) Aelteres Zeichen (4) Cthulhu: ");
    scanf("%d", &wahl);
  }
  return wahl;
}

void wurf(int werfer, int ziel, int angreifer, int opfer) {
  int e = wuerfeln(werfer);
  printf("Spieler %d wuerfelt ", werfer + 1);
  if (e == 1) {
    printf("Gelbes Zeichen\n");
    abgeben(ziel);
  } else if (e == 2) {
    printf("Tentakel\n");
    if (marker(opfer) > 0 && marker(angreifer) > 0) verloren[angreifer]--;
    abgeben(opfer);
  } else if (e == 3) {
    printf("Aelteres Zeichen\n");
    if (marker(0) + marker(1) + marker(2) + marker(3) < 18) verloren[werfer]--;
  } else {
    printf("Cthulhu\n");
    abgeben(0);
    abgeben(1);
    abgeben(2);
    abgeben(3);
  }
}

int main() {
  int dran = 0, gesund = 4, sieger = 0;
  srand((unsigned)time(NULL));
  printf("Cthulhu Dice - du bist Spieler 1\n\n");
  stand();

  while (gesund >= 2) {
    int opfer = 0;
    if (dran == 0) {
      int eingabe = 0;
      while (eingabe < 2 || eingabe > 4 || marker(eingabe - 1) == 0) {
        printf("Wen greifst du an (2-4)? ");
        scanf("%d", &eingabe);
      }
      opfer = eingabe - 1;
    } else {
      for (int s = 1; s < 4; s++) {
        if (s != dran && verloren[s] < verloren[opfer]) opfer = s;
      }
    }
    printf("Spieler %d greift Spieler %d an\n", dran + 1, opfer + 1);

    int warWahnsinnig = marker(dran) == 0;
    wurf(dran, opfer, dran, opfer);
    if (!warWahnsinnig) {
      printf("Gegenangriff!\n");
      wurf(opfer, dran, dran, opfer);
    }
    stand();

    gesund = 0;
    for (int s = 0; s < 4; s++) {
      if (marker(s) > 0) {
        gesund++;
        sieger = s;
      }
    }
    dran = (dran + 1) % 4;
  }

  if (gesund == 0) printf("Cthulhu gewinnt!\n");
  else printf("Spieler %d gewinnt!\n", sieger + 1);
  return 0;
}

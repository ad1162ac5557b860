/*
 * Programmieren 1, Blatt 8: Zanzibar
 * Es zaehlt immer der letzte Wurf.
 * Bei Gleichstand am Tabellenende wird nichts bezahlt.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MAX_SPIELER 10
#define START_CHIPS 20

typedef struct {
    char name[64];
    int chips;
    int klasse; /* 1 Punkte, 2 Strasse, 3 Drilling, 4 Zanzibar */
    int wert;
} Spieler;

static void zeile_lesen(char *puffer, int groesse)
{
    fflush(stdout);
    if (fgets(puffer, groesse, stdin) == NULL) {
        puts("\nAbbruch.");
        exit(0);
    }
    puffer[strcspn(puffer, "\n")] = '\0';
}

static int ja_oder_nein(const char *frage)
{
    char eingabe[64];
    for (;;) {
        printf("%s [j/n] ", frage);
        zeile_lesen(eingabe, sizeof eingabe);
        if (eingabe[0] == 'j' || eingabe[0] == 'J') return 1;
        if (eingabe[0] == 'n' || eingabe[0] == 'N') return 0;
        puts("Bitte j oder n eingeben.");
    }
}

void Roll_Three_Dice(int w[])
{
    for (int i = 0; i < 3; i++) {
        w[i] = 1 + rand() % 6;
    }
}

static void bewerten(Spieler *s, const int w[])
{
    int verschieden = w[0] != w[1] && w[1] != w[2] && w[0] != w[2];
    int augen = w[0] + w[1] + w[2];

    s->wert = 0;
    if (verschieden && augen == 15) {
        s->klasse = 4;
        puts("Zanzibar!");
    } else if (w[0] == w[1] && w[1] == w[2]) {
        s->klasse = 3;
        s->wert = 7 - w[0];
        puts("Drilling");
    } else if (verschieden && augen == 6) {
        s->klasse = 2;
        puts("kleine Strasse");
    } else {
        s->klasse = 1;
        for (int i = 0; i < 3; i++) {
            switch (w[i]) {
            case 1:  s->wert += 100; break;
            case 6:  s->wert += 60;  break;
            default: s->wert += w[i];
            }
        }
        printf("%d Punkte\n", s->wert);
    }
}

static int rang(const Spieler *s)
{
    return s->klasse * 1000 + s->wert;
}

int Get_High_Score(Spieler *s, int erlaubt)
{
    int w[3];
    int wuerfe = 0;
    do {
        Roll_Three_Dice(w);
        wuerfe++;
        printf("%s wuerfelt <%d> <%d> <%d> : ", s->name, w[0], w[1], w[2]);
        bewerten(s, w);
    } while (wuerfe < erlaubt && ja_oder_nein("Nochmal wuerfeln?"));
    return wuerfe;
}

void Transfer_Chips(Spieler sp[], int n, int verlierer, int betrag)
{
    for (int i = 0; i < n; i++) {
        if (i != verlierer) {
            int zahlung = sp[i].chips < betrag ? sp[i].chips : betrag;
            sp[i].chips -= zahlung;
            sp[verlierer].chips += zahlung;
            printf("%s zahlt %d an %s\n", sp[i].name, zahlung, sp[verlierer].name);
        }
    }
}

/* gibt 1 zurueck, wenn das Spiel zu Ende ist */
int Determine_Round_Winner(Spieler sp[], int n)
{
    int bester = 0, letzter = 0, anzahl_letzte = 0, ende = 0;

    for (int i = 1; i < n; i++) {
        if (rang(&sp[i]) > rang(&sp[bester])) bester = i;
        if (rang(&sp[i]) < rang(&sp[letzter])) letzter = i;
    }
    for (int i = 0; i < n; i++) {
        if (rang(&sp[i]) == rang(&sp[letzter])) anzahl_letzte++;
    }

    if (anzahl_letzte > 1) {
        puts("Gleichstand, niemand zahlt.");
    } else {
        printf("Die Runde geht an %s.\n", sp[bester].name);
        Transfer_Chips(sp, n, letzter, sp[bester].klasse);
    }

    puts("Spielstand:");
    for (int i = 0; i < n; i++) {
        printf("  %-15s %3d Chips\n", sp[i].name, sp[i].chips);
    }
    for (int i = 0; i < n; i++) {
        if (sp[i].chips == 0) {
            printf("%s hat das Spiel gewonnen!\n", sp[i].name);
            ende = 1;
        }
    }
    return ende;
}

int main(void)
{
    Spieler sp[MAX_SPIELER];
    char eingabe[64];
    int n, runde = 0;

    srand((unsigned) time(NULL));
    do {
        printf("Anzahl der Spieler (2-%d): ", MAX_SPIELER);
        zeile_lesen(eingabe, sizeof eingabe);
        n = atoi(eingabe);
    } while (n < 2 || n > MAX_SPIELER);

    for (int i = 0; i < n; i++) {
        printf("Name von Spieler %d: ", i + 1);
        zeile_lesen(sp[i].name, sizeof sp[i].name);
        sp[i].chips = START_CHIPS;
    }

    do {
        int start = runde % n;
        printf("\n=== Runde %d ===\n", ++runde);
        int erlaubt = Get_High_Score(&sp[start], 3);
        for (int k = 1; k < n; k++) {
            Get_High_Score(&sp[(start + k) % n], erlaubt);
        }
    } while (!Determine_Round_Winner(sp, n));

    return 0;
}

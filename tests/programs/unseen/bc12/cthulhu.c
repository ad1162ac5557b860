/*
 * cthulhu.c
 * Intro to Programming, assignment 6
 *
 * The players sit in a ring, so "first in line" is the first one
 * you come to when you go round from the caster.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef enum { F_YELLOW, F_TENTACLE, F_ELDER, F_CTHULHU, F_EYE } face_t;

typedef struct player {
	char name[24];
	int marbles;
	int is_cpu;
	struct player *next;
} player_t;

static const char *FACE_NAMES[] = { "Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye" };
static const int FACE_COUNT[] = { 5, 4, 1, 1, 1 };

static player_t seat[4];
static int abyss = 18;

static int ask(const char *question, int lo, int hi)
{
	int n, got, c;

	while (1) {
		printf("%s [%d-%d] ", question, lo, hi);
		fflush(stdout);
		got = scanf("%d", &n);
		if (got == EOF)
			exit(EXIT_FAILURE);
		while ((c = getchar()) != '\n' && c != EOF)
			;
		if (got == 1 && n >= lo && n <= hi)
			return n;
		printf("Try again.\n");
	}
}

static face_t throw_die(void)
{
	int r = random() % 12;
	int f = 0;

	while (r >= FACE_COUNT[f]) {
		r -= FACE_COUNT[f];
		f++;
	}
	return (face_t)f;
}

static void drain(player_t *p)
{
	if (p->marbles > 0) {
		p->marbles--;
		abyss++;
	}
}

static void report(void)
{
	printf("   (");
	for (int i = 0; i < 4; i++)
		printf("%s %d, ", seat[i].name, seat[i].marbles);
	printf("Cthulhu %d)\n", abyss);
}

static player_t *pick_victim(player_t *caster)
{
	player_t *list[3], *p, *best = caster->next;
	int n = 0;

	for (p = caster->next; p != caster; p = p->next) {
		if (p->marbles > 0)
			list[n++] = p;
		if (p->marbles > best->marbles)
			best = p;
	}
	if (caster->is_cpu || n == 1)
		return best;

	for (int i = 0; i < n; i++)
		printf("  %d: %s\n", i + 1, list[i]->name);
	return list[ask("Whom will you curse?", 1, n) - 1];
}

static void half_turn(player_t *roller, player_t *caster, player_t *victim)
{
	face_t f;

	do {
		usleep(150000);
		f = throw_die();
		printf(" %s gets %s\n", roller->name, FACE_NAMES[f]);
	} while (f == F_EYE && roller->is_cpu);

	if (f == F_EYE) {
		for (int i = 0; i < 4; i++)
			printf("  %d: %s\n", i, FACE_NAMES[i]);
		f = (face_t)ask("What does the Eye see?", 0, 3);
	}

	if (f == F_YELLOW) {
		drain(roller == caster ? victim : caster);
	} else if (f == F_TENTACLE) {
		if (caster->marbles > 0 && victim->marbles > 0) {
			caster->marbles++;
			victim->marbles--;
		} else {
			drain(victim);
		}
	} else if (f == F_ELDER) {
		if (abyss > 0) {
			abyss--;
			roller->marbles++;
		}
	} else {
		for (int i = 0; i < 4; i++)
			drain(&seat[i]);
	}
	report();
}

int main(void)
{
	const char *names[4] = { "South", "West", "North", "East" };
	player_t *caster = &seat[0], *victim, *survivor;
	int sane;

	srandom(time(NULL) ^ getpid());
	for (int i = 0; i < 4; i++) {
		strcpy(seat[i].name, names[i]);
		seat[i].marbles = 3;
		seat[i].is_cpu = i > 0;
		seat[i].next = &seat[(i + 1) % 4];
		abyss -= 3;
	}
	printf("Cthulhu Dice\nYou are sitting South.\n");
	report();

	do {
		printf("\n%s to cast.\n", caster->name);
		victim = pick_victim(caster);
		printf("%s curses %s\n", caster->name, victim->name);
		half_turn(caster, caster, victim);
		printf("%s retaliates\n", victim->name);
		half_turn(victim, caster, victim);

		sane = 0;
		survivor = NULL;
		for (int i = 0; i < 4; i++) {
			if (seat[i].marbles > 0) {
				sane++;
				survivor = &seat[i];
			}
		}
		caster = caster->next;
	} while (sane > 1);

	printf("\n%s wins!\n", survivor ? survivor->name : "Cthulhu");
	return 0;
}

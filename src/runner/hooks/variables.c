/* Reads and writes the student's variables, under the keys that session.rs describes.
 *
 * There is no debug information to go by. A variable is a cell in the program's data, in a frame
 * of one of its functions, or in a block of the heap that those point to. A key starts with `d`, or
 * `f` and a function; each offset after the first follows a pointer; and the width comes last.
 * A pinned key starts with `s` or `h`, and is an offset into the stack or the heap.
 * A width of 16 is two pointers in a row, as a vector has, and stands for the bytes between them. */
#define _GNU_SOURCE
#include <inttypes.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>

#define WEAK __attribute__((weak))
/* The hooks' own state lies in a section that the scan passes over. */
#define HIDDEN __attribute__((section("replay_state")))
/* Pointers stand as numbers too large to be taken for totals. */
#define OPAQUE (INT64_C(1) << 40)

enum { MOST_FRAMES = 4096, MOST_CALLS = 64, MOST_WATCHES = 64, MOST_STEPS = 10, MOST_BLOCKS = 300 };
enum { LARGEST_SPAN = 1 << 15, LARGEST_TOTAL = 1 << 20, LONGEST_KEY = 100 };

extern char __executable_start[], __data_start[], _end[], __start_replay_state[], __stop_replay_state[];
extern void __libc_free(void *);

typedef struct {
    char *function, *bottom, *site;
} Frame;

typedef struct {
    char root;
    int steps, width, is_current, is_known, is_gone;
    long function, offsets[MOST_STEPS];
    char *address;
    int64_t value;
} Watch;

typedef struct {
    char *start, *end, key[LONGEST_KEY];
} Block;

static HIDDEN struct {
    char *heap, *stack;
    int depth, calls, watches, blocks;
    /* `call` lists the frames without recursion, the innermost first. */
    int call[MOST_CALLS];
    Watch watch[MOST_WATCHES];
    Frame frame[MOST_FRAMES];
    Block block[MOST_BLOCKS];
} state;

static void say(const char *text);

static void find_memory(char **arguments) {
    state.stack = (char *)arguments;
    /* A container may refuse to switch off random addresses. An unordered_set of pointers goes by
     * their remainders, so the heap starts at a multiple of the sizes that a small one can have. */
    const uintptr_t sizes = 16 * 3 * 5 * 7 * 11 * 13 * 29;
    sbrk(sizes - (uintptr_t)sbrk(0) % sizes);
    state.heap = sbrk(0);
}

static char *top_of(int frame) { return frame > 0 ? state.frame[frame - 1].bottom : state.stack; }
static int is_in_heap(char *address) { return address >= state.heap && address < (char *)sbrk(0); }

static int is_on_stack(char *address) {
    return state.depth > 0 && address >= state.frame[(state.depth < MOST_FRAMES ? state.depth : MOST_FRAMES) - 1].bottom &&
           address < state.stack;
}

/* A pointer as a number that is the same wherever the system has put the program, or 0. */
static int64_t pointer_number(char *address) {
    if (is_in_heap(address)) return 2 * OPAQUE + (address - state.heap);
    if (is_on_stack(address)) return 3 * OPAQUE + (state.stack - address);
    return address >= __executable_start && address < _end ? OPAQUE + (address - __executable_start) : 0;
}

static int64_t value_at(char *address, int width) {
    if (width == 16) return ((char **)address)[1] - ((char **)address)[0];
    return width == 8 ? pointer_number(*(char **)address) : width == 4 ? *(int32_t *)address : *(int8_t *)address;
}

static char *locate(Watch *watch) {
    char *address = watch->root == 'd' ? __data_start : watch->root == 'h' ? state.heap : state.stack;
    if (watch->root == 'f') {
        int frame = (state.depth < MOST_FRAMES ? state.depth : MOST_FRAMES) - 1;
        while (frame >= 0 && state.frame[frame].function - __executable_start != watch->function) frame--;
        if (frame < 0) return NULL;
        address = state.frame[frame].bottom;
    }
    for (int step = 0; step < watch->steps; step++) {
        address = (step ? *(char **)address : address) + watch->offsets[step];
        if (!pointer_number(address)) return NULL;
    }
    return address;
}

/* Keeps each watch's last value, since the last turn's totals outlive their variables. */
static void read_watches(void) {
    for (Watch *watch = state.watch; watch < state.watch + state.watches; watch++) {
        char *address = locate(watch);
        watch->is_current = address && !(watch->is_gone && address == watch->address);
        if (!watch->is_current) continue;
        watch->value = value_at(address, watch->width);
        watch->address = address;
        watch->is_known = 1;
        watch->is_gone = 0;
    }
}

/* Reads the watches for the last time if any lies in memory that is about to be given up. */
static void give_up(char *start, char *end) {
    int is_read = 0;
    for (Watch *watch = state.watch; watch < state.watch + state.watches; watch++) {
        if (watch->address < start || watch->address >= end || watch->is_gone) continue;
        if (!is_read++) read_watches();
        /* A path to a frame is sound whenever the frame is there. */
        watch->is_gone = watch->address >= start && watch->address < end && (watch->root == 's' || is_in_heap(start));
    }
}

/* The grader watches only what is there at every draw, so what was given up is in use again. */
static void revive_watches(void) {
    for (Watch *watch = state.watch; watch < state.watch + state.watches; watch++) watch->is_gone = 0;
}

WEAK void free(void *block) {
    if (state.watches && block) give_up(block, (char *)block + malloc_usable_size(block));
    __libc_free(block);
}

void __cyg_profile_func_enter(void *function, void *site) {
    if (state.depth > 0 && state.depth <= MOST_FRAMES) state.frame[state.depth - 1].site = site;
    if (state.depth++ < MOST_FRAMES) state.frame[state.depth - 1] = (Frame){function, __builtin_dwarf_cfa(), NULL};
}

void __cyg_profile_func_exit(void *function, void *site) {
    (void)function, (void)site;
    if (state.depth > 0 && state.depth <= MOST_FRAMES) give_up(__builtin_dwarf_cfa(), top_of(state.depth - 1));
    state.depth -= state.depth > 0;
}

static _Unwind_Reason_Code find_site(struct _Unwind_Context *context, void *innermost) {
    Frame *frame = innermost;
    if ((char *)_Unwind_GetRegionStart(context) != frame->function) return _URC_NO_REASON;
    frame->site = (char *)_Unwind_GetIP(context);
    return _URC_END_OF_STACK;
}

static void find_calls(uint64_t *site, uint64_t *stack) {
    int depth = state.depth < MOST_FRAMES ? state.depth : MOST_FRAMES;
    if (depth > 0) _Unwind_Backtrace(find_site, &state.frame[depth - 1]);
    state.calls = 0;
    for (int frame = depth - 1; frame >= 0; frame--) {
        int known = 0;
        while (known < state.calls && state.frame[state.call[known]].function != state.frame[frame].function) known++;
        if (known < state.calls) state.calls = known + 1;
        else if (state.calls < MOST_CALLS) state.call[state.calls++] = frame;
    }
    *site = *stack = 0;
    for (int call = state.calls - 1; call >= 0; call--) {
        *site = pointer_number(state.frame[state.call[call]].site) * 0x9E3779B97F4A7C15u;
        *stack += *site = (*site ^ *site >> 32) * 0xD6E8FEB86659FD93u;
    }
}

static void add_block(char *start, char *end, const char *key) {
    for (Block *block = state.block; block < state.block + state.blocks; block++)
        if (start >= block->start && start < block->end) return;
    if (state.blocks == MOST_BLOCKS) return;
    Block *block = &state.block[state.blocks++];
    *block = (Block){start, end - start > LARGEST_SPAN ? start + LARGEST_SPAN : end, ""};
    snprintf(block->key, sizeof block->key, "%s", key);
}

/* Goes by the size that glibc keeps before each block. An array from new[] starts 8 bytes in. */
static void follow(char *pointer, const char *key) {
    char *start = (char *)((uintptr_t)pointer & ~(uintptr_t)15);
    if ((uintptr_t)pointer % 8 || !is_in_heap(start - 8) || strlen(key) > LONGEST_KEY / 2) return;
    size_t size = ((size_t *)start)[-1] & ~(size_t)7;
    if (size >= 32 && size % 16 == 0 && size < LARGEST_TOTAL && is_in_heap(start + size)) add_block(pointer, start + size - 8, key);
}

static void say_cell(Block *block, char *address, int width) {
    char text[3 * LONGEST_KEY], pin[32] = "";
    if (is_in_heap(address)) snprintf(pin, sizeof pin, ",h/%ld:%d", (long)(address - state.heap), width);
    if (is_on_stack(address)) snprintf(pin, sizeof pin, ",s/%ld:%d", (long)(address - state.stack), width);
    snprintf(text, sizeof text, " %s/%ld:%d%s=%" PRId64, block->key, (long)(address - block->start), width, pin, value_at(address, width));
    say(text);
}

static void scan_block(Block *block, int width) {
    char key[2 * LONGEST_KEY];
    for (char *address = block->start; address + width <= block->end; address += width) {
        if (address >= __start_replay_state && address < __stop_replay_state) continue;
        int is_pointer = (uintptr_t)address % 8 == 0 && address + 8 <= block->end && value_at(address, 8);
        if (!is_pointer) {
            if (llabs(value_at(address, width)) <= LARGEST_TOTAL) say_cell(block, address, width);
            continue;
        }
        say_cell(block, address, 8);
        int is_span = address + 16 <= block->end && is_in_heap(*(char **)address) && (uint64_t)value_at(address, 16) < LARGEST_SPAN;
        if (is_span) say_cell(block, address, 16);
        snprintf(key, sizeof key, "%s/%ld", block->key, (long)(address - block->start));
        follow(*(char **)address, key);
        address += 8 - width;
    }
}

/* Every pointer and every small number of this width in reach, the outermost first. */
static void scan(int width) {
    char key[LONGEST_KEY];
    int scanned = state.blocks = 0;
    add_block(__data_start, __data_start, "d");
    state.block[0].end = _end;
    for (int call = state.calls;; call--) {
        while (scanned < state.blocks) scan_block(&state.block[scanned++], width);
        if (call == 0) return;
        Frame *frame = &state.frame[state.call[call - 1]];
        snprintf(key, sizeof key, "f%ld", (long)(frame->function - __executable_start));
        add_block(frame->bottom, top_of(frame - state.frame), key);
    }
}

static void watch(char *keys) {
    for (state.watches = 0; *keys > ' ' && state.watches < MOST_WATCHES; keys++) {
        Watch *watch = &state.watch[state.watches++];
        *watch = (Watch){.root = *keys++};
        if (watch->root == 'f') watch->function = strtol(keys, &keys, 10);
        while (*keys == '/' && watch->steps < MOST_STEPS) watch->offsets[watch->steps++] = strtol(keys + 1, &keys, 10);
        watch->width = strtol(keys + 1, &keys, 10);
    }
}

static void say_watched(void) {
    char text[32];
    read_watches();
    for (Watch *watch = state.watch; watch < state.watch + state.watches; watch++) {
        snprintf(text, sizeof text, " %" PRId64 "%s", watch->value, watch->is_current ? "" : "?");
        say(watch->is_known ? text : " -");
    }
}

/* Writes the first watches. */
static void put(char *values) {
    for (Watch *watch = state.watch; watch < state.watch + state.watches && *values != '\n'; watch++) {
        long value = strtol(values, &values, 10);
        if (watch->is_current && watch->width == 4) *(int32_t *)watch->address = value;
        if (watch->is_current && watch->width == 1) *(int8_t *)watch->address = value;
    }
}

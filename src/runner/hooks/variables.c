/* Reads and writes the student's variables, under the keys that README.md describes.
 *
 * There is no debug information to go by. A variable is a cell of memory in the program's data, in
 * a frame of one of its functions, or in a block of the heap that those point to. The compiler
 * calls in here as each of the student's functions starts and ends, which is how frames are known. */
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

/* These size the tables below, and are all well above what a dice game needs. */
enum {
    /* Deeper calls are counted, but their variables are not seen. */
    MOST_FRAMES = 4096,
    /* The calls under way, once recursion is left out. */
    MOST_CALLS = 64,
    MOST_WATCHES = 64,
    /* The offsets in one key. */
    MOST_OFFSETS = 10,
    /* The stretches of memory that one scan covers. */
    MOST_BLOCKS = 300,
    LONGEST_KEY = 100,
};

enum {
    /* Only this many bytes of a block are scanned, since a game is scanned very often. */
    LARGEST_SPAN = 1 << 15,
    /* A larger number is not a player's total, so it is not listed. */
    LARGEST_TOTAL = 1 << 20,
    /* A larger size before a block means that the pointer is not to the start of one. */
    LARGEST_BLOCK = 1 << 20,
};

/* The widths of cells that are not plain numbers. A vector's size is the distance between two pointers. */
enum { POINTER_WIDTH = 8, VECTOR_SIZE_WIDTH = 16 };

/* The first letter of a key. */
enum { IN_DATA = 'd', IN_FRAME = 'f', IN_HEAP = 'h', ON_STACK = 's' };

extern char __executable_start[], __data_start[], _end[], __start_replay_state[], __stop_replay_state[];
extern void __libc_free(void *);

/* One call of one of the student's functions. */
typedef struct {
    char *function;
    /* The lowest address of its variables. */
    char *bottom;
    /* The call that it is making. */
    char *site;
} Frame;

typedef struct {
    char root;
    int offset_count, width;
    /* Whether it was there at the last look, has ever been there, and has had its memory given up. */
    int is_current, is_known, is_gone;
    /* For IN_FRAME, the function's distance from the start of the program. */
    long function;
    long offsets[MOST_OFFSETS];
    /* Where it was when it was last seen, and what it held. */
    char *address;
    int64_t value;
} Watch;

/* A stretch of memory to scan, with the key that leads to it. */
typedef struct {
    char *start, *end, key[LONGEST_KEY];
} Block;

static HIDDEN struct {
    /* The start of the heap, and the top of the stack. */
    char *heap, *stack;
    int depth, call_count, watch_count, block_count;
    /* The indices of the frames without recursion, the innermost first. */
    int calls[MOST_CALLS];
    Watch watches[MOST_WATCHES];
    /* The outermost frame is first. */
    Frame frames[MOST_FRAMES];
    Block blocks[MOST_BLOCKS];
} state;

#define FOR_EACH_WATCH(watch) for (Watch *watch = state.watches; watch < state.watches + state.watch_count; watch++)

/* This is in channel.c. */
static void say(const char *text);

static void find_memory(char **arguments) {
    state.stack = (char *)arguments;
    /* A container may refuse to switch off random addresses. An unordered_set of pointers goes by
     * their remainders, so the heap starts at a multiple of the sizes that a small one can have. */
    const uintptr_t sizes = 16 * 3 * 5 * 7 * 11 * 13 * 29;
    sbrk(sizes - (uintptr_t)sbrk(0) % sizes);
    state.heap = sbrk(0);
}

/* How many of the calls under way are in `state.frames`. */
#define KNOWN_FRAMES (state.depth < MOST_FRAMES ? state.depth : MOST_FRAMES)

static char *top_of(int frame) { return frame > 0 ? state.frames[frame - 1].bottom : state.stack; }
static int is_in_heap(char *address) { return address >= state.heap && address < (char *)sbrk(0); }

static int is_on_stack(char *address) {
    return state.depth > 0 && address >= state.frames[KNOWN_FRAMES - 1].bottom && address < state.stack;
}

/* A pointer as a number that is the same wherever the system has put the program.
 * It is 0 for an address that is not the program's. */
static int64_t pointer_number(char *address) {
    if (is_in_heap(address)) return 2 * OPAQUE + (address - state.heap);
    if (is_on_stack(address)) return 3 * OPAQUE + (state.stack - address);
    return address >= __executable_start && address < _end ? OPAQUE + (address - __executable_start) : 0;
}

static int64_t value_at(char *address, int width) {
    if (width == VECTOR_SIZE_WIDTH) return ((char **)address)[1] - ((char **)address)[0];
    if (width == POINTER_WIDTH) return pointer_number(*(char **)address);
    return width == 4 ? *(int32_t *)address : *(int8_t *)address;
}

/* Follows a watch's key to its cell. NULL if it leads nowhere at present. */
static char *locate(Watch *watch) {
    char *address = watch->root == IN_DATA ? __data_start : watch->root == IN_HEAP ? state.heap : state.stack;
    if (watch->root == IN_FRAME) {
        int frame = KNOWN_FRAMES - 1;
        while (frame >= 0 && state.frames[frame].function - __executable_start != watch->function) frame--;
        if (frame < 0) return NULL;
        address = state.frames[frame].bottom;
    }
    for (int step = 0; step < watch->offset_count; step++) {
        address = (step ? *(char **)address : address) + watch->offsets[step];
        if (!pointer_number(address)) return NULL;
    }
    return address;
}

/* Keeps each watch's last value, since the last turn's totals outlive their variables. */
static void read_watches(void) {
    FOR_EACH_WATCH(watch) {
        char *address = locate(watch);
        /* Memory that has been given up holds nothing of use, though the key still leads there. */
        watch->is_current = address && !(watch->is_gone && address == watch->address);
        if (!watch->is_current) continue;
        watch->value = value_at(address, watch->width);
        watch->address = address;
        watch->is_known = 1;
        watch->is_gone = 0;
    }
}

/* Reads the watches for the last time if any lies in memory that is about to be given up. */
static void before_release(char *start, char *end) {
    int is_read = 0;
    FOR_EACH_WATCH(watch) {
        if (watch->address < start || watch->address >= end || watch->is_gone) continue;
        if (!is_read++) read_watches();
        /* A path to a frame is sound whenever the frame is there, so only pins and the heap are marked. */
        watch->is_gone = watch->address >= start && watch->address < end && (watch->root == ON_STACK || is_in_heap(start));
    }
}

/* The grader watches only what is there at every draw. So at a draw, what was given up is in use again. */
static void revive_watches(void) {
    FOR_EACH_WATCH(watch) watch->is_gone = 0;
}

WEAK void free(void *block) {
    if (state.watch_count && block) before_release(block, (char *)block + malloc_usable_size(block));
    __libc_free(block);
}

/* -finstrument-functions makes each of the student's functions call these two. */
void __cyg_profile_func_enter(void *function, void *site) {
    if (state.depth > 0 && state.depth <= MOST_FRAMES) state.frames[state.depth - 1].site = site;
    if (state.depth++ < MOST_FRAMES) state.frames[state.depth - 1] = (Frame){function, __builtin_dwarf_cfa(), NULL};
}

void __cyg_profile_func_exit(void *function, void *site) {
    (void)function, (void)site;
    if (state.depth > 0 && state.depth <= MOST_FRAMES) before_release(__builtin_dwarf_cfa(), top_of(state.depth - 1));
    state.depth -= state.depth > 0;
}

/* The innermost frame has called no function of the student's, so its call is found by unwinding. */
static _Unwind_Reason_Code find_site(struct _Unwind_Context *context, void *innermost) {
    Frame *frame = innermost;
    if ((char *)_Unwind_GetRegionStart(context) != frame->function) return _URC_NO_REASON;
    frame->site = (char *)_Unwind_GetIP(context);
    return _URC_END_OF_STACK;
}

/* Fills `state.calls`, and gives the hashes of the innermost call and of all the calls. */
static void find_calls(uint64_t *site, uint64_t *stack) {
    int depth = KNOWN_FRAMES;
    if (depth > 0) _Unwind_Backtrace(find_site, &state.frames[depth - 1]);
    state.call_count = 0;
    for (int frame = depth - 1; frame >= 0; frame--) {
        int known = 0;
        while (known < state.call_count && state.frames[state.calls[known]].function != state.frames[frame].function) known++;
        /* Meeting a function again drops the calls that were found since it was first met. */
        if (known < state.call_count) state.call_count = known + 1;
        else if (state.call_count < MOST_CALLS) state.calls[state.call_count++] = frame;
    }
    *site = *stack = 0;
    for (int call = state.call_count - 1; call >= 0; call--) {
        /* The two large odd numbers only mix the bits. */
        *site = pointer_number(state.frames[state.calls[call]].site) * 0x9E3779B97F4A7C15u;
        *site = (*site ^ (*site >> 32)) * 0xD6E8FEB86659FD93u;
        *stack += *site;
    }
}

/* Queues memory to be scanned, unless it has been queued already. */
static void add_block(char *start, char *end, const char *key) {
    for (Block *block = state.blocks; block < state.blocks + state.block_count; block++)
        if (start >= block->start && start < block->end) return;
    if (state.block_count == MOST_BLOCKS) return;
    Block *block = &state.blocks[state.block_count++];
    *block = (Block){start, end - start > LARGEST_SPAN ? start + LARGEST_SPAN : end, ""};
    snprintf(block->key, sizeof block->key, "%s", key);
}

/* Queues the block of the heap that a pointer leads to. glibc aligns each block to 16 bytes, and keeps its size
 * in the 8 bytes before it, with flags in the lowest 3 bits. An array from new[] starts 8 bytes into its block. */
static void follow_pointer(char *pointer, const char *key) {
    char *start = (char *)((uintptr_t)pointer & ~(uintptr_t)15);
    if ((uintptr_t)pointer % 8 || !is_in_heap(start - 8) || strlen(key) > LONGEST_KEY / 2) return;
    size_t size = ((size_t *)start)[-1] & ~(size_t)7;
    if (size >= 32 && size % 16 == 0 && size < LARGEST_BLOCK && is_in_heap(start + size))
        add_block(pointer, start + size - 8, key);
}

/* Adds `PATH=NUMBER` or `PATH,PIN=NUMBER` to the `variables` marker. */
static void say_cell(Block *block, char *address, int width) {
    char text[3 * LONGEST_KEY], pin[32] = "";
    if (is_in_heap(address)) snprintf(pin, sizeof pin, ",h/%ld:%d", (long)(address - state.heap), width);
    if (is_on_stack(address)) snprintf(pin, sizeof pin, ",s/%ld:%d", (long)(address - state.stack), width);
    snprintf(text, sizeof text, " %s/%ld:%d%s=%" PRId64,
             block->key, (long)(address - block->start), width, pin, value_at(address, width));
    say(text);
}

static void scan_block(Block *block, int width) {
    char key[2 * LONGEST_KEY];
    for (char *address = block->start; address + width <= block->end; address += width) {
        if (address >= __start_replay_state && address < __stop_replay_state) continue;
        int is_pointer = (uintptr_t)address % POINTER_WIDTH == 0 && address + POINTER_WIDTH <= block->end &&
                         value_at(address, POINTER_WIDTH);
        if (!is_pointer) {
            if (llabs(value_at(address, width)) <= LARGEST_TOTAL) say_cell(block, address, width);
            continue;
        }
        say_cell(block, address, POINTER_WIDTH);
        int may_be_vector = address + VECTOR_SIZE_WIDTH <= block->end && is_in_heap(*(char **)address) &&
                            (uint64_t)value_at(address, VECTOR_SIZE_WIDTH) < LARGEST_SPAN;
        if (may_be_vector) say_cell(block, address, VECTOR_SIZE_WIDTH);
        snprintf(key, sizeof key, "%s/%ld", block->key, (long)(address - block->start));
        follow_pointer(*(char **)address, key);
        address += POINTER_WIDTH - width;
    }
}

/* Every pointer and every small number of this width in reach, the outermost first. */
static void scan(int width) {
    char key[LONGEST_KEY];
    int scanned = 0;
    state.block_count = 0;
    /* The globals are scanned whole, however large they are. */
    add_block(__data_start, __data_start, "d");
    state.blocks[0].end = _end;
    for (int call = state.call_count;; call--) {
        /* All that the last block leads to comes before the next frame. */
        while (scanned < state.block_count) scan_block(&state.blocks[scanned++], width);
        if (call == 0) return;
        Frame *frame = &state.frames[state.calls[call - 1]];
        snprintf(key, sizeof key, "f%ld", (long)(frame->function - __executable_start));
        add_block(frame->bottom, top_of(frame - state.frames), key);
    }
}

/* Reads the keys of a `w` command, such as `d/24:4 f4480/16/8:4`. */
static void watch(char *keys) {
    for (state.watch_count = 0; *keys > ' ' && state.watch_count < MOST_WATCHES; keys++) {
        Watch *watch = &state.watches[state.watch_count++];
        *watch = (Watch){.root = *keys++};
        if (watch->root == IN_FRAME) watch->function = strtol(keys, &keys, 10);
        while (*keys == '/' && watch->offset_count < MOST_OFFSETS)
            watch->offsets[watch->offset_count++] = strtol(keys + 1, &keys, 10);
        watch->width = strtol(keys + 1, &keys, 10);
    }
}

static void say_watched(void) {
    char text[32];
    read_watches();
    FOR_EACH_WATCH(watch) {
        snprintf(text, sizeof text, " %" PRId64 "%s", watch->value, watch->is_current ? "" : "?");
        say(watch->is_known ? text : " -");
    }
}

/* Writes the first of the watched variables. Pointers and sizes are left as they are. */
static void put(char *values) {
    for (Watch *watch = state.watches; watch < state.watches + state.watch_count && *values != '\n'; watch++) {
        long value = strtol(values, &values, 10);
        if (watch->is_current && watch->width == 4) *(int32_t *)watch->address = value;
        if (watch->is_current && watch->width == 1) *(int8_t *)watch->address = value;
    }
}

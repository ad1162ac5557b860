// What the shadowing headers share: the functions of hooks.c, and the shuffles and samples.
#pragma once
#pragma GCC system_header

#include <type_traits>

extern "C" {
// Whether the grader chooses the numbers.
int replay_is_steered(void);
// The grader's number, from 0 to `most`.
unsigned long long replay_draw(unsigned long long most);
// Tells the grader of a number that the program's own generator has given.
void replay_note(unsigned long long most, unsigned long long number);
void replay_enter_library(int levels);
// A number from the system, of which the grader hears nothing.
unsigned replay_any_number(void);
}

// While one of these lives, the numbers that the library takes from a generator are not noted.
struct replay_in_library {
    replay_in_library() { replay_enter_library(1); }
    ~replay_in_library() { replay_enter_library(-1); }
};

// A double from 0 to 1 is drawn as a whole number below this, which is all that a double holds.
const unsigned long long replay_unit_span = 1ull << 53;
inline double replay_unit() { return replay_draw(replay_unit_span - 1) / double(replay_unit_span); }
inline void replay_note_unit(double unit) { replay_note(replay_unit_span - 1, unit * replay_unit_span); }

namespace std {

// <random> defines these. They are declared ahead of <algorithm>, so that std::ranges calls them too.
template <class Engine> struct replay_engine;
template <class It, class Engine> void shuffle(It first, It last, replay_engine<Engine>& engine);
template <class It, class Engine> void shuffle(It first, It last, replay_engine<Engine>&& engine);
#if __cplusplus >= 201703L
template <class It, class Out, class Count, class Engine> Out sample(It first, It last, Out out, Count count, replay_engine<Engine>& engine);
template <class It, class Out, class Count, class Engine> Out sample(It first, It last, Out out, Count count, replay_engine<Engine>&& engine);
#endif

// Only numbers, enums, pointers and strings are sure to have an order that compiles.
template <class T, class = void> struct replay_ordered : is_scalar<T> {};
template <class T>
struct replay_ordered<T, typename conditional<true, void, typename T::traits_type>::type> : true_type {};

// <algorithm> has not been read yet, so swapping, sorting and reversing are written out.
template <class It> void replay_swap(It a, It b) {
    typename remove_reference<decltype(*a)>::type held(static_cast<decltype(held)&&>(*a));
    *a = static_cast<decltype(held)&&>(*b);
    *b = static_cast<decltype(held)&&>(held);
}

template <class It> void replay_sort(It, It, false_type) {}
template <class It> void replay_sort(It first, It last, true_type) {
    for (It next = first; next != last; ++next)
        for (It at = next; at != first && *at < *(at - 1); --at) replay_swap(at, at - 1);
}

template <class It> void replay_reverse(It first, It last) {
    for (; last - first > 1; ++first) replay_swap(first, --last);
}

// Items with no order get a random rank, since a fixed rank would pass for a die that repeats.
template <class It> unsigned long long replay_rank_of_first(It first, It last, false_type) {
    return replay_any_number() % (last - first);
}

template <class It> unsigned long long replay_rank_of_first(It first, It last, true_type) {
    unsigned long long rank = 0;
    for (It other = first; other != last; ++other) rank += *other < *first;
    return rank;
}

// Notes the draw with which replay_shuffle would have put the same item first.
template <class It> void replay_note_shuffle(It first, It last) {
    typedef integral_constant<bool, replay_ordered<typename decay<decltype(*first)>::type>::value> is_ordered;
    if (first != last) replay_note(last - first - 1, replay_rank_of_first(first, last, is_ordered()));
}

// Sorts, then rotates, so that the result depends on the draw and not on earlier shuffles.
template <class It> void replay_shuffle(It first, It last) {
    if (first == last) return;
    replay_sort(first, last, integral_constant<bool, replay_ordered<typename decay<decltype(*first)>::type>::value>());
    It middle = first + replay_draw(last - first - 1);
    replay_reverse(first, middle);
    replay_reverse(middle, last);
    replay_reverse(first, last);
}

}  // namespace std

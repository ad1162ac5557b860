// Compiled once for all C++ mutants. It sends the distribution to the scripted rand().
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <random>
#include <string>
#include <vector>

template <class Int> struct Scripted {
    Int low, high;
    Scripted(Int low, Int high) : low(low), high(high) {}
    template <class Engine> Int operator()(Engine &) { return low + rand() % (high - low + 1); }
};
#define uniform_int_distribution Scripted

#ifndef TABLE_H
#define TABLE_H

#include <vector>

// Keeps track of who holds the sanity tokens.
class Table
{
  public:
    Table(int seats);

    int Seats() const;
    int Tokens(int seat) const;
    int SaneCount() const;
    int Richest(int except) const;

    void GiveToCthulhu(int seat);
    void TakeFromCthulhu(int seat);
    void Steal(int thief, int from);
    void Print() const;

  private:
    std::vector<int> tokens;
    int cthulhu;
};

#endif

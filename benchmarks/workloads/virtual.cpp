// Evaluates an expression tree through virtual calls and small accessors. It
// needs no C++ library, so that it builds on any sysroot.
#include <stdio.h>

namespace {

struct Context {
  unsigned Values[4];
  unsigned get(unsigned Index) const { return Values[Index % 4]; }
};

struct Node {
  const Node *Left = nullptr, *Right = nullptr;
  unsigned Number = 0;
  virtual unsigned evaluate(const Context &C) const = 0;
  unsigned left(const Context &C) const { return Left->evaluate(C); }
  unsigned right(const Context &C) const { return Right->evaluate(C); }
};

struct Constant : Node {
  unsigned evaluate(const Context &) const override { return Number; }
};
struct Variable : Node {
  unsigned evaluate(const Context &C) const override { return C.get(Number); }
};
struct Sum : Node {
  unsigned evaluate(const Context &C) const override {
    return left(C) + right(C);
  }
};
struct Product : Node {
  unsigned evaluate(const Context &C) const override {
    return left(C) * (right(C) | 1);
  }
};
struct Larger : Node {
  unsigned evaluate(const Context &C) const override {
    unsigned L = left(C), R = right(C);
    return L > R ? L : R;
  }
};
struct Parentheses : Node {
  unsigned evaluate(const Context &C) const override { return left(C); }
};

unsigned Seed = 1, NumSums;

unsigned nextRandom() { return (Seed = Seed * 1103515245 + 12345) >> 16; }

template <typename T> Node *make() {
  static T Pool[1024];
  static unsigned Used;
  return &Pool[Used++];
}

const Node *grow(unsigned Depth) {
  unsigned Kind = nextRandom() % 8;
  Node *N = !Depth     ? (Kind % 2 ? make<Constant>() : make<Variable>())
            : Kind < 3 ? (++NumSums, make<Sum>())
            : Kind < 5 ? make<Product>()
            : Kind < 7 ? make<Larger>()
                       : make<Parentheses>();
  N->Number = nextRandom();
  if (Depth)
    N->Left = grow(Depth - 1);
  if (Depth && Kind != 7)
    N->Right = grow(Depth - 1);
  return N;
}

} // namespace

int main() {
  constexpr unsigned Rounds = 200000;
  const Node *Tree = grow(8);
  unsigned Total = 0;
  for (unsigned I = 0; I != Rounds; ++I)
    Total += Tree->evaluate({{I, Total, I * 3, 7}});
  printf("%u\ncalls _ZNK12_GLOBAL__N_13Sum8evaluateERKNS_7ContextE %u\n", Total,
         NumSums * Rounds);
}

// A tail call is credited to the function that made it, and is still a jump
// wherever it was one. A hook would credit main with all of these. One site calls
// both tail callers and their callees, so that a count moved wrongly shows, as it
// would if a call that the back end cannot make a jump were taken for one.

// TARGETS: all && dynamic
// RUN: %{scratch}
// RUN: clang %{flags} -O2 -I%S/Inputs %s -o plain && %{run} ./plain > expected
// RUN: %{cc} %s && %{run} ./a.out > found
// RUN: grep deep expected || grep flat found
// RUN: %{calls} a.out | %{match}
// RUN: %{arcs} a.out | %{match}
// RUN: %{cc} -fPIC %s && %{run} ./a.out > /dev/null
// RUN: %{arcs} a.out | %{match}

// CHECK:      afterCall last 5
// CHECK-NEXT: afterCall leaf 5
// CHECK-NEXT: byName onlyJumpedTo 3
// CHECK-NEXT: chain direct 5
// CHECK-NEXT: direct last 10
// CHECK-NEXT: even odd 500
// CHECK-NEXT: indirect last 5
// CHECK-NEXT: main afterCall 5
// CHECK-NEXT: main byName 3
// CHECK-NEXT: main chain 5
// CHECK-NEXT: main direct 5
// CHECK-NEXT: main even 1
// CHECK-NEXT: main indirect 5
// CHECK-NEXT: main last 5
// CHECK-NEXT: main many 5
// CHECK-NEXT: main tooMany 5
// CHECK-NEXT: odd even 500
// CHECK-NEXT: tooMany many 5

#include "test.h"
#include <stdint.h>

#define JUMPS __attribute__((noinline))

static volatile int Total;
static volatile uintptr_t Deepest;

LEAF(leaf)
JUMPS void last(void) { ++Total; }
JUMPS void direct(void) { Total += 2, last(); }
JUMPS void chain(void) { Total += 3, direct(); }
JUMPS void indirect(void) { OPAQUE (&last)(); }
JUMPS void afterCall(void) { leaf(), last(); }

// These share a return address, which is all that the first is known by.
JUMPS void onlyJumpedTo(void) { Total += 4; }
JUMPS static void byName(void) { Total += 5, onlyJumpedTo(); }

// The arguments need more stack than the caller was given.
JUMPS void many(long A, long B, long C, long D, long E, long F, long G, long H,
                long I, long J) {
  Total += A + B + C + D + E + F + G + H + I + J;
}
JUMPS void tooMany(void) { many(Total, 1, 2, 3, 4, 5, 6, 7, 8, Total); }

static int odd(int N);
JUMPS static int even(int N) {
  Deepest = (uintptr_t)__builtin_frame_address(0);
  return N ? odd(N - 1) : Total;
}
JUMPS static int odd(int N) { return N ? even(N - 1) : Total; }

typedef void (*Any)(long, long, long, long, long, long, long, long, long, long);

KEEP int main(void) {
  static void *volatile Table[] = {last,      direct,  chain, indirect,
                                   afterCall, tooMany, many};
  REPEAT(35)((Any)Table[Round % 7])(0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  REPEAT(3) byName();
  even(OPAQUE(1000));
  puts((uintptr_t)__builtin_frame_address(0) - Deepest < 2000 ? "flat"
                                                              : "deep");
}

// Exceptions pass through functions that call the hook, and run cleanups.

// TARGETS: glibc
// RUN: %{scratch}
// RUN: %{cxx} -O2 %s && %{profile}

// CHECK:      main middle 3
// CHECK-NEXT: middle cleanup 3
// CHECK-NEXT: middle thrower 3

#include "opaque.h"

volatile int Cleanups;

extern "C" KEEP void cleanup() { Cleanups = Cleanups + 1; }
extern "C" KEEP void thrower(int Value) { throw Value; }

struct Guard {
  ~Guard() { cleanup(); }
};

extern "C" KEEP void middle(int Value) {
  Guard G;
  thrower(Value);
}

int main() {
  int Sum = 0;
  for (int I = 1; I <= OPAQUE(3); ++I) {
    try {
      middle(I);
    } catch (int Value) {
      Sum += Value;
    }
  }
  return Sum != 6 || Cleanups != 3;
}

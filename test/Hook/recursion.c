// A recursive function is counted once per call, also on the early return that
// shrink-wrapping puts ahead of the prologue.

// TARGETS: x86_64-glibc || i386-glibc || ppc64-glibc || mipsel-glibc
// RUN: %{scratch}
// RUN: clang %{flags} -O2 -pg %s -o program
// RUN: %{run} ./program
// RUN: %{arcs} program | FileCheck %s --match-full-lines

// CHECK:      fib fib 176
// CHECK-NEXT: main fib 1

__attribute__((noinline)) int fib(volatile int N) {
  if (N < 2)
    return 1;
  volatile int Sum = fib(N - 1) + fib(N - 2);
  return Sum;
}

int main(void) { return fib(10) != 89; }

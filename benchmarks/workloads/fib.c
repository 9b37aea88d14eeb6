// A recursive function that does little but call itself: the worst case.
// Like the other small workloads, it prints the count that a profile must show.
#include <stdio.h>

__attribute__((noinline, disable_tail_calls)) long fib(int N) {
  if (N < 2)
    return 1;
  long Sum = fib(N - 1) + fib(N - 2);
  __asm__ volatile(""); // Keeps the second call from becoming a loop.
  return Sum;
}

int run(void) {
  printf("calls fib %ld\n", 2 * fib(38) - 1);
  return 0;
}

// Two ways to the same Fibonacci number. The profile shows what each costs.
//
//   mcount-cc -pg -g fib.c -o fib && ./fib && mcount-report fib

#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline)) long long fib(int N) {
  return N < 2 ? N : fib(N - 1) + fib(N - 2);
}

__attribute__((noinline)) long long fibMemoized(int N, long long *Known) {
  if (N >= 2 && !Known[N])
    Known[N] = fibMemoized(N - 1, Known) + fibMemoized(N - 2, Known);
  return N < 2 ? N : Known[N];
}

int main(int Argc, char **Argv) {
  enum { Limit = 92 };
  long long Known[Limit + 1] = {0};
  int N = Argc > 1 ? atoi(Argv[1]) : 35;
  if (N < 0 || N > Limit) {
    fprintf(stderr, "usage: %s [0..%d]\n", Argv[0], Limit);
    return 2;
  }
  printf("fib(%d) = %lld = %lld\n", N, fib(N), fibMemoized(N, Known));
  return 0;
}

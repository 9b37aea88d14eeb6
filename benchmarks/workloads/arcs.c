// usage: arcs THREADS
// Each thread calls 100 functions from 100 call sites, once, as a server's
// threads do while it warms up. None ends before all are done.
#include <pthread.h>
#include <stdlib.h>

// clang-format off
#define TEN(M, P) M(P##0) M(P##1) M(P##2) M(P##3) M(P##4) \
                  M(P##5) M(P##6) M(P##7) M(P##8) M(P##9)
#define EACH(M) TEN(M, f0) TEN(M, f1) TEN(M, f2) TEN(M, f3) TEN(M, f4) \
                TEN(M, f5) TEN(M, f6) TEN(M, f7) TEN(M, f8) TEN(M, f9)
// clang-format on

#define DEFINE(Name)                                                           \
  static void Name(void) { __asm__ volatile(""); }
#define ADDRESS(Name) Name,
#define CALL(Name) Callees[I]();

EACH(DEFINE)
static void (*volatile Callees[])(void) = {EACH(ADDRESS)};
static pthread_barrier_t Done;

static void *work(void *Unused) {
  for (int I = 0; I != 100; ++I) {
    EACH(CALL)
  }
  pthread_barrier_wait(&Done);
  return Unused;
}

int main(int Count, char **Arguments) {
  int NumThreads = atoi(Arguments[Count - 1]);
  pthread_t Thread;
  pthread_barrier_init(&Done, NULL, NumThreads + 1);
  for (int I = 0; I != NumThreads; ++I)
    pthread_create(&Thread, NULL, work, NULL);
  pthread_barrier_wait(&Done);
}

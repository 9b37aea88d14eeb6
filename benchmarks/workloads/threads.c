// Threads that all run the same small functions. The argument says how many
// share the work.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { Steps = 32000000, MaxThreads = 64 };

__attribute__((noinline)) unsigned mix(unsigned X) {
  return (X ^ X >> 15) * 2246822519U;
}

__attribute__((noinline)) unsigned step(unsigned X, unsigned I) {
  return mix(X + I) ^ mix(I);
}

static void *work(void *Share) {
  volatile unsigned Result;
  unsigned X = 1;
  for (unsigned I = 0; I != *(unsigned *)Share; ++I)
    X = step(X, I);
  Result = X;
  return Result ? Share : NULL;
}

int main(int Count, char **Arguments) {
  unsigned NumThreads = Count > 1 ? strtoul(Arguments[1], NULL, 10) : 0;
  if (NumThreads < 1 || NumThreads > MaxThreads)
    return 2;
  unsigned Share = Steps / NumThreads;
  pthread_t Threads[MaxThreads];
  for (unsigned I = 0; I != NumThreads; ++I)
    pthread_create(&Threads[I], NULL, work, &Share);
  for (unsigned I = 0; I != NumThreads; ++I)
    pthread_join(Threads[I], NULL);
  printf("calls step %u\ncalls mix %u\n", Share * NumThreads,
         2 * Share * NumThreads);
}

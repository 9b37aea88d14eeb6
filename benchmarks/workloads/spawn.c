// Starts as many threads as the argument says, all alive at once, each of which
// makes a few calls. Prints its peak resident memory in KiB.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

static pthread_barrier_t AllAlive;

__attribute__((noinline)) void step(void) { __asm__ volatile(""); }

static void *work(void *Unused) {
  step();
  step();
  pthread_barrier_wait(&AllAlive);
  return Unused;
}

int main(int Count, char **Arguments) {
  static pthread_t Threads[10000];
  unsigned long NumThreads = Count > 1 ? strtoul(Arguments[1], NULL, 10) : 0;
  if (NumThreads > sizeof(Threads) / sizeof(*Threads))
    return 2;
  pthread_barrier_init(&AllAlive, NULL, NumThreads + 1);
  for (unsigned I = 0; I != NumThreads; ++I)
    if (pthread_create(&Threads[I], NULL, work, NULL) != 0)
      return 1;
  pthread_barrier_wait(&AllAlive);
  for (unsigned I = 0; I != NumThreads; ++I)
    pthread_join(Threads[I], NULL);

  char Line[256];
  FILE *Status = fopen("/proc/self/status", "r");
  for (long KiB; fgets(Line, sizeof(Line), Status);)
    if (sscanf(Line, "VmHWM: %ld", &KiB) == 1)
      printf("%ld\n", KiB);
}

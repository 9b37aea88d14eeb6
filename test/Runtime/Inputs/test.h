#pragma once

#define _GNU_SOURCE
#include <assert.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// A function that stays one, and makes no tail calls.
#ifdef __clang__
#define KEEP __attribute__((noinline, disable_tail_calls))
#else
#define KEEP __attribute__((noipa, optimize("no-optimize-sibling-calls")))
#endif

// A value that the optimizer cannot know.
#define OPAQUE(X)                                                              \
  ({                                                                           \
    volatile __typeof__(X) Opaque = (X);                                       \
    Opaque;                                                                    \
  })

#define LEAF(Name)                                                             \
  KEEP void Name(void) { (void)OPAQUE(__LINE__); }

#define REPEAT(Count) for (volatile long Round = 0; Round < (Count); ++Round)

#define HELPER                                                                 \
  __attribute__((always_inline, no_instrument_function)) static inline

HELPER long long cpuTime(void) {
  struct timespec Now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &Now);
  return Now.tv_sec * 1000000000LL + Now.tv_nsec;
}

// Reading the clock invites the scheduler in, between ticks, so this does it rarely.
// Uses CPU time in the calling function, and returns how many nanoseconds.
HELPER long long burn(long long Microseconds) {
  long long Start = cpuTime(), Used;
  while ((Used = cpuTime() - Start) < Microseconds * 1000)
    REPEAT(Microseconds * 20 + 200000) {}
  return Used;
}

HELPER pthread_t spawn(void *(*Body)(void *)) {
  pthread_t Thread;
  int Error = pthread_create(&Thread, NULL, Body, NULL);
  assert(!Error);
  return Thread;
}

HELPER void awaitChild(void) {
  int Status;
  pid_t Child = wait(&Status);
  assert(Child > 0 && Status == 0);
}

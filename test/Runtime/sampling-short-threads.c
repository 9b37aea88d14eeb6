// Threads that end long before a sample is due still add up to their CPU time, at
// the default rate. Each alone would round down to nothing.

// TARGETS: x86_64-glibc || x86_64-musl
// ALLOW_RETRIES: 2
// RUN: %{scratch}
// RUN: %{cc} -pthread %s && %{run} ./a.out > measured
// RUN: %{within} a.out measured

#include "test.h"

KEEP void *brief(void *Unused) { return burn(1500), NULL; }

int main(void) {
  REPEAT(10) {
    pthread_t Threads[50];
    REPEAT(50) Threads[Round] = spawn(brief);
    REPEAT(50) pthread_join(Threads[Round], NULL);
  }
  printf("total %lld\n", clock() * 1000LL);
}

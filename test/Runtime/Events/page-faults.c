// Page faults go to the function that caused them, in each thread and in a forked
// child, though the program closes every descriptor. Calls are as exact as ever,
// and gprof shows the unit.

// TARGETS: native && !android
// REQUIRES: event-page-faults
// RUN: %{scratch}
// RUN: %{cc} -pthread %s
// RUN: env MCOUNT_EVENT=page-faults %{run} ./a.out > measured
// RUN: %{within} a.out measured
// RUN: %{calls} a.out | grep -x 'main inMain 1'
// RUN: %{gprof} -b -p a.out | FileCheck %s
// RUN: env MCOUNT_EVENT=faults MCOUNT_PERIOD=1 %{run} ./a.out > measured
// RUN: %{within} a.out measured

// CHECK: Each sample counts as 1 page-faults.
// CHECK: {{ (5[89]|6[01])[0-9][0-9]\.00 .*}} inThread

#include "test.h"
#include <sys/mman.h>

HELPER void touchPages(long Count) {
  long Size = Count * getpagesize();
  volatile char *Pages = mmap(NULL, Size, PROT_READ | PROT_WRITE,
                              MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  madvise((void *)Pages, Size, MADV_NOHUGEPAGE);
  for (long At = 0; At != Size; At += getpagesize())
    Pages[At] = 1;
}

KEEP void inMain(void) { touchPages(4000); }
KEEP void inChild(void) { touchPages(1000); }
KEEP void *inThread(void *Unused) { return touchPages(2000), NULL; }

int main(void) {
  REPEAT(100) close(Round + 3);
  pthread_t Threads[3];
  REPEAT(3) Threads[Round] = spawn(inThread);
  inMain();
  REPEAT(3) pthread_join(Threads[Round], NULL);
  if (!fork()) {
    inChild();
    exit(0);
  }
  awaitChild();
  puts("inMain 4000\ninThread 6000\ninChild 1000");
}

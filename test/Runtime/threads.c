// No call is lost when threads share an arc, in the destructors of their keys, or
// in a thread that is still running at exit. glibc's runtime drops each call that
// meets another.

// TARGETS: all
// RUN: %{scratch}
// RUN: %{cc} %if !dynamic %{-static%} -pthread %s && %{run} ./a.out
// RUN: %{calls} a.out | %{match}
// RUN: %{arcs} a.out | %{match}

// CHECK-DAG: destroy step 8
// CHECK-DAG: lingering step 77
// CHECK-DAG: worker step 800000

#include "test.h"

static pthread_key_t Key;
static volatile int Ready;

LEAF(step)
KEEP void destroy(void *Value) { step(); }

KEEP void *worker(void *Unused) {
  pthread_setspecific(Key, &Key);
  REPEAT(100000) step();
  return NULL;
}

KEEP void *lingering(void *Unused) {
  REPEAT(77) step();
  for (Ready = 1;;) {
  }
}

int main(void) {
  pthread_key_create(&Key, destroy);
  REPEAT(2) {
    pthread_t Threads[4];
    REPEAT(4) Threads[Round] = spawn(worker);
    REPEAT(4) pthread_join(Threads[Round], NULL);
  }
  spawn(lingering);
  while (!Ready)
    usleep(1000);
}

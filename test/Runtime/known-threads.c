// A library without static thread-local storage finds a thread by its thread
// pointer. A new thread often has a dead one's, and must not pass for it: it would
// never be sampled. That holds too when the library that was to notice the exit
// has been unloaded. Threads that find their place in the table taken still count.

// TARGETS: native && dynamic && !android
// ALLOW_RETRIES: 2
// RUN: %{scratch}
// RUN: clang %{flags} -I%S/Inputs -pthread %s -o host
// RUN: %{cc} -DLIBRARY -fPIC -shared %s -o lib.so && cp lib.so first.so
// RUN: %{run} ./host > measured
// RUN: %{within} host measured
// RUN: %{calls} host | %{match}

// CHECK: work leaf 1104000

#include "test.h"
#include <dlfcn.h>

#ifdef LIBRARY
__thread char TooLargeForStaticStorage[100000];

LEAF(leaf)
KEEP long long work(long long Microseconds) {
  REPEAT(1000) leaf();
  return Microseconds ? burn(Microseconds) : TooLargeForStaticStorage[0];
}
#else
static long long (*Work)(long long), Total;
static pthread_barrier_t Meeting;

// The same calls each time, so that a later thread would never miss.
static void *worker(void *Microseconds) {
  long long Used = Work((long)Microseconds);
  if (Used)
    Total += Used;
  pthread_barrier_wait(&Meeting);
  pthread_barrier_wait(&Meeting);
  return NULL;
}

static void runThreads(int Count, long Microseconds, void *ToUnload) {
  pthread_t Threads[Count];
  pthread_attr_t Small;
  pthread_attr_init(&Small);
  pthread_attr_setstacksize(&Small, 1 << 18);
  pthread_barrier_init(&Meeting, NULL, Count + 1);
  REPEAT(Count)
  assert(
      !pthread_create(&Threads[Round], &Small, worker, (void *)Microseconds));
  pthread_barrier_wait(&Meeting);
  if (ToUnload)
    dlclose(ToUnload);
  pthread_barrier_wait(&Meeting);
  REPEAT(Count) pthread_join(Threads[Round], NULL);
}

int main(void) {
  void *Leader = dlopen("./first.so", RTLD_NOW);
  Work = (long long (*)(long long))dlsym(dlopen("./lib.so", RTLD_NOW), "work");
  runThreads(1, 200000, Leader);
  REPEAT(3) runThreads(1, 200000, NULL);
  runThreads(1100, 0, NULL);
  printf("work %lld\n", Total);
}
#endif

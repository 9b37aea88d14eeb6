// Bionic really unloads a library. If the only profiled module goes, nothing of
// the runtime may be left to run later: a timer's signal, a thread's destructor
// or a fork handler would jump into unmapped memory.

// TARGETS: android
// REQUIRES: dynamic
// RUN: %{scratch}
// RUN: clang %{flags} -DHOST %s -o host
// RUN: %{each-api} \
// RUN:   mcount-cc %{flags} $api -pg -O2 -fPIC -shared %s -o libwork.so && \
// RUN:   %{run} ./host && \
// RUN:   mcount-report --format=arcs libwork.so | FileCheck %s \
// RUN: %{done}

// CHECK: work leaf 20{{$}}

#ifdef HOST
#include <dlfcn.h>
#include <pthread.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void *useAndUnload(void *Unused) {
  for (int Round = 0; Round < 2; ++Round) {
    void *Library = dlopen("./libwork.so", RTLD_NOW);
    ((int (*)(void))dlsym(Library, "work"))();
    dlclose(Library);
  }
  for (clock_t Start = clock(); clock() - Start < CLOCKS_PER_SEC / 20;)
    continue;
  return 0;
}

int main(void) {
  pthread_t Thread;
  pthread_create(&Thread, 0, useAndUnload, 0);
  pthread_join(Thread, 0);
  if (fork() == 0)
    _exit(0);
  int Status;
  wait(&Status);
  return Status != 0;
}
#else
__attribute__((noinline)) void leaf(void) { __asm__ volatile(""); }

int work(void) {
  for (int I = 0; I < 10; ++I)
    leaf();
  return 0;
}
#endif

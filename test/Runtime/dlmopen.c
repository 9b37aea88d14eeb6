// Libraries in namespaces of their own count in the one profile of their process,
// whether or not the program is profiled. The loader lists only its own namespace to
// each, so it would take itself for the program and start a second profile. A key
// from its own libc would overwrite the program's.

// TARGETS: glibc && (native || aarch64)
// RUN: %{scratch}
// RUN: %{cc} -DLIBRARY -fPIC -shared %s -o lib.so
// RUN: %{cc} -pthread %s && %{run} ./a.out && %{calls} a.out | %{match}
// RUN: ls *.prof | count 1 && rm *.prof
// RUN: clang %{flags} -I%S/Inputs -pthread %s -o host && %{run} ./host
// RUN: %{calls} host | %{match}
// RUN: ls *.prof | count 1

// CHECK: entry leaf 44
// CHECK: main entry 2

#include "test.h"
#include <dlfcn.h>

#ifdef LIBRARY
LEAF(leaf)
KEEP void entry(int Count) { REPEAT(Count) leaf(); }
#else
static void (*Entry)(int);
static pthread_key_t Key;

KEEP void *worker(void *Unused) {
  pthread_setspecific(Key, &Key);
  Entry(20);
  assert(pthread_getspecific(Key) == &Key);
  return NULL;
}

KEEP int main(void) {
  pthread_key_create(&Key, NULL);
  pthread_setspecific(Key, &Key);
  REPEAT(2) {
    Entry = dlsym(dlmopen(LM_ID_NEWLM, "./lib.so", RTLD_NOW), "entry");
    Entry(2);
    pthread_join(spawn(worker), NULL);
  }
  assert(pthread_getspecific(Key) == &Key);
}
#endif

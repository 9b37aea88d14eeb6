// A library whose program is not profiled counts inline where the loader has room
// for its thread-local storage, and through the runtime where it has none. Either
// way the counts are right in old threads, new ones and a forked child. Trusting
// storage that is not static would overwrite another thread's memory, and
// demanding it would make dlopen fail.

// TARGETS: glibc && (x86_64 || aarch64)
// RUN: %{scratch}
// RUN: clang %{flags} -I%S/Inputs -pthread %s -o host
// RUN: %{cc} -DROOM=8 -fPIC -shared %s -o lib.so
// RUN: %{run} ./host | FileCheck %s --check-prefix=SMALL
// RUN: %{calls} host | %{match}
// RUN: %{cc} -DROOM=100000 -fPIC -shared %s -o lib.so
// RUN: %{run} ./host | FileCheck %s --check-prefix=LARGE
// RUN: %{calls} host | %{match}

// SMALL: inline 1
// LARGE: inline 0
// CHECK: entry leaf 4321

#include "test.h"
#include <dlfcn.h>

#ifdef ROOM
extern __attribute__((visibility("hidden"))) long __mcount_slot_offset;
__thread char Room[ROOM];

LEAF(leaf)
KEEP int entry(int Count) {
  REPEAT(Count) leaf();
  assert(!Room[0]);
  return __mcount_slot_offset != 0;
}
#else
static int (*volatile Entry)(int);

static void *older(void *Unused) {
  while (!Entry)
    usleep(100);
  Entry(1);
  return NULL;
}

static void *newer(void *Unused) {
  Entry(10);
  return NULL;
}

int main(void) {
  pthread_t Older = spawn(older);
  Entry = (int (*)(int))dlsym(dlopen("./lib.so", RTLD_NOW), "entry");
  pthread_join(Older, NULL);
  REPEAT(2) pthread_join(spawn(newer), NULL);
  int Inline = Entry(300);
  if (!fork())
    Entry(4000), _exit(0);
  awaitChild();
  printf("inline %d\n", Inline);
}
#endif

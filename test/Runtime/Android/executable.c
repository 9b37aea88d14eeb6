// A static or dynamic executable links on bionic, which has no hook of its own,
// and counts its threads' calls exactly. An NDK's clang cannot load the plugin,
// so its plain -pg objects must count as well as ours.

// TARGETS: android
// RUN: %{scratch}
// RUN: for link in -static %if dynamic %{ -pie %}; do %{each-api} \
// RUN:   mcount-cc %{flags} $api -pg -O2 $link %s -o inline && \
// RUN:   %{run} ./inline && %{arcs} inline | FileCheck %s && \
// RUN:   %{source}/runtime/build mcount.o clang %{flags} $api && \
// RUN:   clang %{flags} $api -pg -O2 $link %s mcount.o -o plain && \
// RUN:   %{run} ./plain && %{arcs} plain | FileCheck %s \
// RUN: %{done}; done

// CHECK: main leaf 1{{$}}
// CHECK: work leaf 40000{{$}}

#include <pthread.h>

__attribute__((noinline)) void leaf(void) { __asm__ volatile(""); }

void *work(void *Unused) {
  for (int I = 0; I < 10000; ++I)
    leaf();
  return 0;
}

int main(void) {
  pthread_t Threads[4];
  for (int I = 0; I < 4; ++I)
    pthread_create(&Threads[I], 0, work, 0);
  for (int I = 0; I < 4; ++I)
    pthread_join(Threads[I], 0);
  leaf();
  return 0;
}

// As in an app, only a library is profiled: its host starts in a folder that it
// cannot write to, has threads before it loads the library, and is killed. The
// library names a folder later, and the calls made until then are kept. Bionic
// rejects a library with initial-exec thread-local storage.

// TARGETS: android
// REQUIRES: dynamic
// RUN: %{scratch}
// RUN: clang %{flags} -DHOST %s -o host
// DEFINE: %{library} = %{flags} $api -pg -O2 -fPIC -shared %s -o libapp.so
// DEFINE: %{check} = (cd /proc && not --crash %{run} %t.dir/host %t.dir) && \
// DEFINE:   mcount-report --format=arcs libapp.so files | FileCheck %s
// RUN: %{each-api} \
// RUN:   mcount-cc %{library} && %{check} && rm -r files && \
// RUN:   %{source}/runtime/build mcount.o clang %{flags} $api && \
// RUN:   clang %{library} -I%{source}/runtime/include mcount.o && %{check} \
// RUN: %{done}

// CHECK-DAG: early leaf 1{{$}}
// CHECK-DAG: work leaf 2000{{$}}

#ifdef HOST
#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>

static sem_t Loaded;
static int (*Work)(void);

static void *olderThread(void *Unused) {
  sem_wait(&Loaded);
  Work();
  return 0;
}

int main(int Argc, char **Argv) {
  pthread_t Thread;
  sem_init(&Loaded, 0, 0);
  pthread_create(&Thread, 0, olderThread, 0);

  char Path[4096];
  snprintf(Path, sizeof Path, "%s/libapp.so", Argv[1]);
  void *Library = dlopen(Path, RTLD_NOW);
  if (!Library)
    return puts(dlerror()), 1;
  int (*OnLoad)(const char *) = dlsym(Library, "onLoad");
  snprintf(Path, sizeof Path, "%s/files", Argv[1]);
  if (OnLoad(Path))
    return perror(Path), 1;

  Work = dlsym(Library, "work");
  sem_post(&Loaded);
  Work();
  pthread_join(Thread, 0);
  raise(SIGKILL);
}
#else
#include <mcount.h>

__attribute__((noinline)) void leaf(void) { __asm__ volatile(""); }

__attribute__((constructor)) int early(void) { return leaf(), 0; }

int onLoad(const char *Folder) { return mcount_set_output(Folder); }

int work(void) {
  for (int I = 0; I < 1000; ++I)
    leaf();
  return 0;
}
#endif

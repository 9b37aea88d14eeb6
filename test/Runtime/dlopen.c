// Libraries that come and go keep their counts, though one takes the other's
// addresses, and dlclose still unloads them. That holds when the program is not
// profiled, as in an Android app, and has threads whose timers and exit handlers
// outlive the library that set them up.

// TARGETS: !android && (native || aarch64 || s390x)
// RUN: %{scratch}
// RUN: %{cc} -DNAME=one -fPIC -shared %s -o one.so
// RUN: %{cc} -DNAME=two -fPIC -shared %s -o two.so
// RUN: %{cc} -pthread %s && %{run} ./a.out && %{calls} a.out | %{match}
// RUN: rm *.prof gmon.out
// RUN: clang %{flags} -I%S/Inputs -pthread %s -o host && %{run} ./host
// RUN: %{calls} host | %{match}
// RUN: ls *.prof | count 1
// RUN: %{arcs} two.so | %{match} --check-prefix=LAST

// CHECK-DAG: entry one 30
// CHECK-DAG: entry two 50
// LAST:      entry two {{[0-9]+}}

#include "test.h"
#include <dlfcn.h>
#include <sys/syscall.h>

#ifdef NAME
LEAF(NAME)
KEEP void entry(int Count) { REPEAT(Count) NAME(); }
#else
static pthread_barrier_t Turn;
static void (*Entry)(int);
static int Count;

static void *helper(void *Unused) {
  REPEAT(10) {
    pthread_barrier_wait(&Turn);
    Entry(Count);
    pthread_barrier_wait(&Turn);
    burn(5000);
  }
  return NULL;
}

static void *load(const char *Name, int Calls) {
  void *Library = dlopen(Name, RTLD_NOW);
  assert(Library);
  Entry = (void (*)(int))dlsym(Library, "entry");
  Entry(Count = Calls);
  pthread_barrier_wait(&Turn);
  pthread_barrier_wait(&Turn);
  return Library;
}

int main(void) {
  pthread_barrier_init(&Turn, NULL, 2);
  pthread_t Helper = spawn(helper);
  REPEAT(5) {
    void *One = load("./one.so", 3);
    if (Round % 2)
      dlclose(One);
    void *Two = load("./two.so", 5);
    if (!(Round % 2))
      dlclose(One);
    dlclose(Two);
#ifdef __GLIBC__
    assert(!dlopen("./one.so", RTLD_NOW | RTLD_NOLOAD));
    // Under qemu a sample can come this late.
    syscall(SYS_tkill, gettid(), __SIGRTMIN);
#endif
  }
  pthread_join(Helper, NULL);
}
#endif

// A pause holds in every module: in one that is loaded during it, and in the program
// after its own destructors have run. Each module has its own switch, and one that
// was overlooked would go on counting, or never start.

// TARGETS: dynamic && !android && (native || aarch64)
// RUN: %{scratch}
// RUN: %{cc} -DNAME=early -fPIC -shared %s -o early.so
// RUN: %{cc} -DNAME=late -fPIC -shared %s -o late.so
// RUN: %{cc} -rdynamic %s ./early.so && %{run} ./a.out
// RUN: %{calls} a.out | grep '^repeat ' | %{match}

// CHECK:      repeat early 101
// CHECK-NEXT: repeat late 100
// CHECK-NEXT: repeat own 10101

#include "test.h"
#include <dlfcn.h>
#include <mcount.h>

void early(void), own(void), repeat(void (*)(void), int);

#ifdef NAME
LEAF(NAME)

__attribute__((destructor)) static void atEnd(void) {
  repeat(own, 5000);
  moncontrol(0);
  repeat(own, 7);
  moncontrol(1);
}
#else
LEAF(own)
KEEP void repeat(void (*Callee)(void), int Count) {
  REPEAT(Count) OPAQUE(Callee)();
}

int main(void) {
  repeat(own, 1), repeat(early, 1);
  moncontrol(0);
  void (*Late)(void) = dlsym(dlopen("./late.so", RTLD_NOW), "late");
  repeat(own, 20), repeat(early, 20), repeat(Late, 20);
  moncontrol(1);
  repeat(own, 100), repeat(early, 100), repeat(Late, 100);
}
#endif

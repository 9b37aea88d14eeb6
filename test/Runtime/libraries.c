// Calls are counted into, within and out of shared libraries, through tail calls
// and in destructors that run after the program's. glibc's runtime sees only the
// executable. An undefined tail callee must not stop the library from loading.

// TARGETS: dynamic
// RUN: %{scratch}
// RUN: %{cc} -DLIBRARY -fPIC -shared %if glibc %{-DLAZY -Wl,-z,lazy%} %s -o libw.so
// RUN: %{cc} %s ./libw.so -Wl,--allow-shlib-undefined && %{run} ./a.out
// RUN: %{calls} a.out | %{match}

// CHECK-DAG: atStart inner 1
// CHECK-DAG: atEnd callback 1
// CHECK-DAG: entry inner 20
// CHECK-DAG: entry callback 4
// CHECK-DAG: main entry 4

#include "test.h"

void entry(void);
void callback(void);

#ifdef LIBRARY
LEAF(inner)

void entry(void) {
  REPEAT(5) inner();
  callback();
}

__attribute__((constructor)) KEEP static void atStart(void) { inner(); }

#ifdef __ANDROID__
__attribute__((constructor)) KEEP static void atEnd(void) { callback(); }
#else
__attribute__((destructor)) KEEP static void atEnd(void) { callback(); }
#endif

#ifdef LAZY
void missing(void);
void neverCalled(void) { missing(); }
#endif
#else
LEAF(callback)

int main(void) { REPEAT(4) entry(); }
#endif

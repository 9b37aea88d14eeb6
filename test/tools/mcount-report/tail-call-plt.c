// In a fixed-address program, a pointer to a library's function is the address
// of a PLT entry. A tail call through it must still find its callee, or the call
// would stay with main().

// TARGETS: glibc && (x86_64 || aarch64 || s390x)
// RUN: %{scratch}
// RUN: mcount-cc %{flags} -O2 -pg -DLIBRARY -fPIC -shared %s -o libx.so
// RUN: mcount-cc %{flags} -O2 -pg -fno-pie -no-pie %s ./libx.so -o program
// RUN: %{run} ./program
// RUN: mcount-report --format=arcs program | FileCheck %s

// CHECK-NOT: main api
// CHECK:     relay api 1

#ifdef LIBRARY
int api(void) { return 0; }
#else
int api(void);
int (*volatile pointer)(void);
volatile int status;

__attribute__((noinline)) int relay(void) { return pointer(); }

int main(void) {
  pointer = api;
  status = relay();
  return status;
}
#endif

// A static program can load a profiled library. There glibc's __tls_get_addr
// returns junk, so a slot that was found through it would crash the first call.

// TARGETS: x86_64-glibc
// RUN: %{scratch}
// RUN: %{cc} -DLIBRARY -fPIC -shared %s -o lib.so
// RUN: clang -static %s -o host && ./host
// RUN: %{calls} host | %{match}

// CHECK: main entry 1

#include <dlfcn.h>

#ifdef LIBRARY
int entry(void) { return 0; }
#else
int main(void) {
  int (*Entry)(void) = dlsym(dlopen("./lib.so", RTLD_NOW), "entry");
  return Entry();
}
#endif

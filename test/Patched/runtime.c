// Plain "clang -pg" links our runtime where the C library has none, and on
// glibc when asked to. Stock clang finds no gcrt1.o on musl.

// REQUIRES: patched-22
// TARGETS: musl || x86_64-glibc || s390x-glibc
// DEFINE: %{cc} = clang %{flags} -O2 -pg @options
// DEFINE: %{profile} = rm -f gmon.out *.prof && %{run} ./program && \
// DEFINE:   mcount-report --format=arcs program | FileCheck %s --match-full-lines
// RUN: %{scratch}
// RUN: echo %if glibc %{--mcountlib=compiler-rt%} > options
// RUN: %{cc} -static %S/Inputs/main.c %s -o program && %{profile}
// RUN: %{arcs} program | FileCheck %s --match-full-lines
// RUN: %{cc} -fPIC -shared -Wl,-z,text %s -o library.so
// RUN: %{cc} %S/Inputs/main.c ./library.so -o program && %{profile}

// CHECK-DAG: main work 3
// CHECK-DAG: work leaf 6

static volatile int Sink;

__attribute__((noinline)) static void leaf(void) { Sink = 1; }

void work(void) {
  leaf();
  leaf();
  Sink = 2;
}

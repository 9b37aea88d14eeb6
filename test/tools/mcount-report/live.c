// A profile can be read while its process runs, and after it is killed. Calls
// from the C library get its name, whether or not it has symbols.

// TARGETS: x86_64-glibc
// RUN: %{scratch}
// RUN: mcount-cc -O1 -pg %s -o program
// RUN: not --crash ./program 'mcount-report program > running'
// RUN: FileCheck %s -DCALLS=3 < running
// RUN: mcount-report program | FileCheck %s -DCALLS=5

// CHECK-DAG: {{ }}[[CALLS]] step
// CHECK-DAG: {{ }}1 from {{.*}}libc.so.6
// CHECK:     Note: the process had not exited normally

// Our gmon.out has no build ID either, but its range gives another build away.
// RUN: ./program && mcount-cc -O0 -pg %s -o program
// RUN: not mcount-report program gmon.out 2>&1 | FileCheck %s --check-prefix=STALE
// STALE: error: 'gmon.out': the profile is from another program or build

// --format=gmon keeps the call to main, which gprof would drop.
// RUN: ./program && mcount-report -s program
// RUN: %{arcs} program gmon.sum | FileCheck %s --check-prefix=SUM
// SUM: __external_caller main 1

#include <signal.h>
#include <stdlib.h>

volatile int sink;
__attribute__((noinline)) void step(void) { ++sink; }

int main(int argc, char **argv) {
  step(), step(), step();
  if (argc < 2 || system(argv[1]))
    return 0;
  step(), step();
  raise(SIGKILL);
}

// On ELFv1 a function's symbol is on its descriptor, and gprof drops the
// ".local" that it makes up for the code. The plugin moves the name to the code.

// RUN: clang -fpass-plugin=%plugin --target=powerpc64-linux-gnu -pg -c %s -o %t.o
// RUN: llvm-objdump -t %t.o | FileCheck %s

// CHECK-DAG: {{^0+}} l F .text.local {{0+[1-9a-f][0-9a-f]*}} local
// CHECK-DAG: g F .opd {{.*}} global

static void local(void) {}
void global(void) { local(); }

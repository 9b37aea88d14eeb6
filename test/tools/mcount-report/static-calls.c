// -c finds the calls that never ran, on every target; gprof can on four. The
// calls to the hook or the runtime, and those by which code finds its own address,
// are none.

// TARGETS: glibc
// RUN: %{scratch}
// RUN: clang %{flags} -O1 -fno-pie -no-pie %s -o fixed
// RUN: clang %{flags} -O1 -fPIE -pie %s -o movable
// RUN: mcount-cc %{flags} -pg -O1 %s -o counted
// RUN: for p in fixed movable counted; do %{profile} live $p.prof $p && \
// RUN:   mcount-report -c --format=arcs $p $p.prof | grep -E '^(main|my_)' \
// RUN:   | grep -vE '__aeabi|__sync' | FileCheck %s --implicit-check-not={{.}} || exit; done

// CHECK: main my_branch 0
// CHECK: my_branch my_leaf 0
// CHECK: my_branch my_tail 0
// CHECK: my_recursive my_recursive 0
// CHECK: my_tail my_recursive 0

#define KEEP __attribute__((noinline, visibility("hidden")))
volatile int sink;

KEEP void my_leaf(void) { sink = 0x12345678; }

KEEP void my_recursive(void) {
  while (sink--)
    my_recursive();
}

KEEP void my_tail(void) { my_recursive(); }

KEEP void my_branch(void) {
  if (sink)
    my_leaf();
  my_tail();
  sink = 2;
}

int main(void) {
  my_branch();
  return sink;
}

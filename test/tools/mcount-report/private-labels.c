// Some assemblers keep the plugin's private label for a function's body. It must not
// be shown for the function, though it has fewer leading underscores, as it would
// beside every local C++ name.

// TARGETS: glibc && (mipsel || mips64el || riscv64 || loongarch64)
// RUN: %{scratch}
// RUN: mcount-cc %{flags} -pg %s && %{run} ./a.out
// RUN: mcount-report --format=arcs a.out | FileCheck %s

// CHECK: main _local 1

static int _local(void) { return 0; }

int main(void) { return _local(); }

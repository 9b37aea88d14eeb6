// The hook reads %i7, so even a leaf must have its own register window, as the
// compiler has it already.

// RUN: %{with-plugin} --target=sparc64-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not='call mcount'
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=sparc64-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not='call mcount' %}

// CHECK-LABEL: integer:
// CHECK:         save %sp,
// CHECK:         call mcount
int integer(int A) { return A + 1; }

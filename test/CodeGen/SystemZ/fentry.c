// -mfentry is honoured, except in a function with floating-point arguments,
// which glibc's __fentry__ overwrites before anything can save them.

// RUN: %{with-plugin} --target=s390x-linux-gnu -mfentry %s \
// RUN:   | FileCheck %s --check-prefixes=CHECK,PLUGIN \
// RUN:       --implicit-check-not=mcount@ --implicit-check-not=__fentry__
// RUN: %{with-plugin} --target=s390x-linux-gnu -mfentry -mnop-mcount %s \
// RUN:   | FileCheck %s --check-prefix=NOP --implicit-check-not=brasl
// RUN: %if patched %{ %{with-patches} \
// RUN:   --target=s390x-linux-gnu -mfentry %s \
// RUN:   | FileCheck %s --implicit-check-not=mcount@ %}

// NOP-COUNT-2: brcl 0,

// CHECK-LABEL: integer:
// CHECK-NOT:     %r15
// CHECK:         brasl %r0, __fentry__@PLT
int integer(int A) { return A + 1; }

// CHECK-LABEL: floating:
// PLUGIN:        ldr %f8, %f0
// PLUGIN:        brasl %r14, mcount@PLT
double floating(double A) { return A + A; }

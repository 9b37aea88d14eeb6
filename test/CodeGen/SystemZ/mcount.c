// The hook reads its caller's return address from 8(%r15). clang 19 never
// stores it there, so the profile is empty. clang 22 does, but leaves %f0 live
// across a hook that overwrites it.

// RUN: %{with-plugin} --target=s390x-linux-gnu -march=z13 %s \
// RUN:   | FileCheck %s --check-prefixes=CHECK,PLUGIN --implicit-check-not=mcount@
// RUN: %if patched %{ %{with-patches} \
// RUN:   --target=s390x-linux-gnu -march=z13 %s \
// RUN:   | FileCheck %s --implicit-check-not=mcount@ %}

// CHECK-LABEL: integer:
// PLUGIN:        stmg %r11, %r15, 88(%r15)
// PLUGIN:        .cfi_offset %r14, -48
// PLUGIN:        aghi %r15, -160
// CHECK:         stg %r14, 8(%r15)
// CHECK:         brasl %r14, mcount@PLT
int integer(int A) { return A + 1; }

// CHECK-LABEL: floating:
// CHECK:         {{ldr %f8, %f0|std %f0,}}
// CHECK:         stg %r14, 8(%r15)
// CHECK:         brasl %r14, mcount@PLT
// CHECK:         {{ldr %f0, %f8|ld %f0,|wfadb %f0, %f8, %f8}}
double floating(double A) { return A + A; }

// CHECK-LABEL: vector:
// CHECK:         vst %v24, [[SLOT:[0-9]+\(%r1[15]\)]]
// CHECK:         stg %r14, 8(%r15)
// CHECK:         brasl %r14, mcount@PLT
// CHECK:         vl %v{{[0-9]+}}, [[SLOT]]
typedef int Vector __attribute__((vector_size(16)));
Vector vector(Vector A) { return A + A; }

// The hook comes before the early return, not with a shrink-wrapped prologue.
// CHECK-LABEL: early_return:
// CHECK-NOT:     %r2, 0
// CHECK:         brasl %r14, mcount@PLT
// CHECK:         brasl %r14, work@PLT
int work(void);
int early_return(int A) { return A ? work() + 1 : 0; }

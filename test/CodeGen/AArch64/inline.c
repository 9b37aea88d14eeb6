// The fast path of inline counting makes no call: not for thread-local storage, even
// where that is emulated, and not for the increment, which would otherwise go to
// __aarch64_ldadd8_relax.

// DEFINE: %{cc} = mcount-cc -pg -O2 -fPIC -S -o - %s
// DEFINE: %{check} = grep -vE '^[[:space:]]*(//|\.cfi)' | FileCheck %s --check-prefixes=CHECK
// RUN: %{cc} --target=aarch64-linux-gnu -moutline-atomics | %{check},EXCLUSIVE
// RUN: %{cc} --target=aarch64-linux-android21 -moutline-atomics | %{check},EXCLUSIVE
// RUN: %{cc} --target=aarch64-linux-gnu -march=armv8.1-a | %{check},LSE

// CHECK-LABEL:    leaf:
// CHECK:            adrp x8, __mcount_slot_offset
// CHECK-NEXT:       ldr [[OFFSET:x[0-9]+]], [x8, :lo12:__mcount_slot_offset]
// CHECK-NEXT:       mov x8, x30
// CHECK-NEXT:       cbz [[OFFSET]], [[MISS:.LBB0_[0-9]+]]
// CHECK-DAG:        adrp [[SELF:x[0-9]+]], .Lmcount.leaf
// CHECK-DAG:        mrs [[THREAD:x[0-9]+]], TPIDR_EL0
// CHECK-DAG:        ldr [[SALT:x[0-9]+]], [[[SELF]], :lo12:.Lmcount.leaf]
// CHECK-DAG:        add [[REF:x[0-9]+]], [[THREAD]], [[OFFSET]]
// CHECK:            ldr [[MASK:x[0-9]+]], [[[REF]], #8]
// CHECK-NEXT:       ldr [[CACHE:x[0-9]+]], [[[REF]]]
// CHECK-NEXT:       eor [[TAG:x[0-9]+]], {{x[0-9]+}}, [[SALT]]
// CHECK-NEXT:       and [[AT:x[0-9]+]], [[TAG]], [[MASK]]
// CHECK-NEXT:       add [[AT]], [[CACHE]], [[AT]], lsl #3
// CHECK-NEXT:       ldr [[AT]], [[[AT]], #16]
// CHECK-NEXT:       add [[RECORD:x[0-9]+]], [[CACHE]], [[AT]]
// CHECK-NEXT:       ldr [[KEY:x[0-9]+]], [[[RECORD]]]
// CHECK-NEXT:       cmp [[KEY]], [[TAG]]
// CHECK-NEXT:       b.ne [[MISS]]
// CHECK-NOT:        bl
// EXCLUSIVE:        ldxr x16, [[[COUNT:x[0-9]+]]]
// EXCLUSIVE-NEXT:   add x16, x16, #1
// EXCLUSIVE-NEXT:   stxr w17, x16, [[[COUNT]]]
// EXCLUSIVE-NEXT:   cbnz w17,
// LSE:              ldadd
// CHECK-NOT:        bl
// CHECK:            ret
// CHECK-NEXT:     [[MISS]]:
// CHECK:            bl __mcount_find_call
void leaf(void) {}

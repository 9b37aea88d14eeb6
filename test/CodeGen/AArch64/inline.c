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
// CHECK-NEXT:       adrp [[SELF:x[0-9]+]], .Lmcount.leaf
// CHECK-NEXT:       add [[SELF]], [[SELF]], :lo12:.Lmcount.leaf
// CHECK-NEXT:       ldr x8, [x8, :lo12:__mcount_slot_offset]
// CHECK-NEXT:       cbz x8, [[MISS:.LBB0_[0-9]+]]
// CHECK-NEXT:       mrs x9, TPIDR_EL0
// CHECK-NEXT:       ldr [[CACHE:x[0-9]+]], [x9, x8]
// CHECK-NEXT:       mov w9, #52565
// CHECK-NEXT:       movk w9, #9800, lsl #16
// CHECK-NEXT:       ldr [[MASK:x[0-9]+]], [[[CACHE]], #8]
// CHECK-NEXT:       add x9, [[FROM:x[0-9]+]], x9
// CHECK-NEXT:       and x9, x9, [[MASK]]
// CHECK-NEXT:       add x9, [[CACHE]], x9, lsl #3
// CHECK-NEXT:       ldr x9, [x9, #16]
// CHECK-NEXT:       add [[RECORD:x[0-9]+]], [[CACHE]], x9
// CHECK-NEXT:       ldr [[KEY:x[0-9]+]], [[[RECORD]]]
// CHECK-NEXT:       cmp [[KEY]], [[FROM]]
// CHECK-NEXT:       b.ne [[MISS]]
// CHECK-NEXT:       ldr [[KEY:x[0-9]+]], [[[RECORD]], #8]
// CHECK-NEXT:       cmp [[KEY]], [[SELF]]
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
// CHECK:            bl __mcount_find
void leaf(void) {}

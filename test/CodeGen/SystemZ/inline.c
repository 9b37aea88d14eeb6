// The fast path of inline counting makes no call, and its increment is one
// instruction, which a signal handler cannot split.

// RUN: mcount-cc --target=s390x-linux-gnu -march=z196 -pg -O2 -fPIC -S -o - %s \
// RUN:   | grep -vE '^[[:space:]]*(#|\.cfi)' | FileCheck %s

// CHECK-LABEL: leaf:
// CHECK:         lgrl [[OFFSET:%r[0-9]+]], __mcount_slot_offset
// CHECK-NEXT:    larl %r0, .Lmcount.leaf
// CHECK-NEXT:    cgije [[OFFSET]], 0, [[MISS:.LBB0_[0-9]+]]
// CHECK-NEXT:    ear [[HIGH:%r[0-9]+]], %a0
// CHECK-NEXT:    sllg [[THREAD:%r[0-9]+]], [[HIGH]], 32
// CHECK-NEXT:    ear [[THREAD]], %a1
// CHECK-NEXT:    lg [[CACHE:%r[0-9]+]], 0([[OFFSET]],[[THREAD]])
// CHECK-NEXT:    lgr [[HASH:%r[0-9]+]], [[FROM:%r[0-9]+]]
// CHECK-NEXT:    agfi [[HASH]], 642305365
// CHECK-NEXT:    ng [[HASH]], 8([[CACHE]])
// CHECK-NEXT:    sllg [[SLOT:%r[0-9]+]], [[HASH]], 3
// CHECK-NEXT:    lg [[DISTANCE:%r[0-9]+]], 16([[SLOT]],[[CACHE]])
// CHECK-NEXT:    cg [[FROM]], 0([[DISTANCE]],[[CACHE]])
// CHECK-NEXT:    jlh [[MISS]]
// CHECK-NEXT:    la [[RECORD:%r[0-9]+]], 0([[DISTANCE]],[[CACHE]])
// CHECK-NEXT:    cg %r0, 8([[RECORD]])
// CHECK-NEXT:    jlh [[MISS]]
// CHECK-NEXT:  .LBB0_{{[0-9]+}}:
// CHECK-NEXT:    lghi %r0, 1
// CHECK-NEXT:    laag %r0, %r0, 16([[RECORD]])
// CHECK-NEXT:    lmg
// CHECK-NEXT:    br %r14
// CHECK-NEXT:  [[MISS]]:
// CHECK:         brasl %r14, __mcount_find@PLT
void leaf(void) {}

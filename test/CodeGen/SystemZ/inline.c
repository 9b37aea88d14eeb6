// The fast path of inline counting makes no call, and its increment is one
// instruction, which a signal handler cannot split.

// RUN: mcount-cc --target=s390x-linux-gnu -march=z196 -pg -O2 -fPIC -S -o - %s \
// RUN:   | grep -vE '^[[:space:]]*(#|\.cfi)' | FileCheck %s

// CHECK-LABEL: leaf:
// CHECK:         lgrl [[OFFSET:%r[0-9]+]], __mcount_slot_offset
// CHECK-NEXT:    cgije [[OFFSET]], 0, [[MISS:.LBB0_[0-9]+]]
// CHECK-NEXT:    larl [[SELF:%r[0-9]+]], .Lmcount.leaf
// CHECK-NEXT:    lgr [[TAG:%r[0-9]+]], %r14
// CHECK-NEXT:    xg [[TAG]], 0([[SELF]])
// CHECK-NEXT:    ear [[HIGH:%r[0-9]+]], %a0
// CHECK-NEXT:    sllg [[THREAD:%r[0-9]+]], [[HIGH]], 32
// CHECK-NEXT:    ear [[THREAD]], %a1
// CHECK-NEXT:    lgr [[INDEX:%r[0-9]+]], [[TAG]]
// CHECK-NEXT:    ng [[INDEX]], 8([[OFFSET]],[[THREAD]])
// CHECK-NEXT:    lg [[RECORD:%r[0-9]+]], 0([[OFFSET]],[[THREAD]])
// CHECK-NEXT:    sllg [[SLOT:%r[0-9]+]], [[INDEX]], 3
// CHECK-NEXT:    ag [[RECORD]], 16([[SLOT]],[[RECORD]])
// CHECK-NEXT:    cg [[TAG]], 0([[RECORD]])
// CHECK-NEXT:    jlh [[MISS]]
// CHECK-NEXT:  .LBB0_{{[0-9]+}}:
// CHECK-NEXT:    lghi %r0, 1
// CHECK-NEXT:    laag %r0, %r0, 16([[RECORD]])
// CHECK-NEXT:    lmg
// CHECK-NEXT:    br %r14
// CHECK-NEXT:  [[MISS]]:
// CHECK:         brasl %r14, __mcount_find_call@PLT
void leaf(void) {}

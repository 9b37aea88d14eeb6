// The fast path of inline counting has no frame, no call and no lock prefix, and is
// the same in a shared library. Each of those would cost more than all of it. At
// -O0 nothing is spilled.

// DEFINE: %{cc} = mcount-cc --target=x86_64-linux-gnu -pg -S -o - %s
// RUN: %{cc} -O2 | grep -v '^[[:space:]]*#' | FileCheck %s
// RUN: %{cc} -O2 -fPIC | grep -v '^[[:space:]]*#' | FileCheck %s
// RUN: %{cc} -O0 | FileCheck %s --check-prefix=O0

// CHECK-LABEL: leaf:
// CHECK:         .cfi_startproc
// CHECK-NEXT:    movq (%rsp), %r10
// CHECK-NEXT:    leaq .Lmcount.leaf(%rip), %r11
// CHECK-NEXT:    movq __mcount_slot_offset(%rip), %rax
// CHECK-NEXT:    testq %rax, %rax
// CHECK-NEXT:    je [[MISS:.LBB0_[0-9]+]]
// CHECK-NEXT:    movq %fs:(%rax), %rax
// CHECK-NEXT:    leaq 642305365(%r10), %rcx
// CHECK-NEXT:    andq 8(%rax), %rcx
// CHECK-NEXT:    movq 16(%rax,%rcx,8), %rcx
// CHECK-NEXT:    cmpq %r10, (%rax,%rcx)
// CHECK-NEXT:    jne [[MISS]]
// CHECK-NEXT:    addq %rcx, %rax
// CHECK-NEXT:    cmpq %r11, 8(%rax)
// CHECK-NEXT:    jne [[MISS]]
// CHECK-NEXT:    incq 16(%rax)
// CHECK-NEXT:    retq
// CHECK-NEXT:  [[MISS]]:
// CHECK-NEXT:    callq __mcount_find_preserving

// O0-LABEL: leaf:
// O0-NOT:     Spill
// O0:         incq 16(%rax)
// O0-NOT:     Reload
// O0:         retq
void leaf(void) {}

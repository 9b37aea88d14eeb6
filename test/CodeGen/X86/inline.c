// The fast path of inline counting has no frame, no call and no lock prefix, and is
// the same in a shared library. Each of those would cost more than all of it. A
// call to the runtime leaves the arguments where they are. At -O0 nothing is
// spilled, and the count is in the prologue: after the arguments are stored, it
// would take twice as long.

// DEFINE: %{cc} = mcount-cc --target=x86_64-linux-gnu -pg -S -o - %s
// RUN: %{cc} -O2 | grep -v '^[[:space:]]*#' | FileCheck %s
// RUN: %{cc} -O2 -fPIC | grep -v '^[[:space:]]*#' | FileCheck %s
// RUN: %{cc} -O0 -g | FileCheck %s --check-prefix=O0
// RUN: %{cc} -O0 -emit-llvm | FileCheck %s --check-prefix=IR

// A comparison of arguments must not be scheduled across either form.
// IR: asm sideeffect {{.*}}_stacked{{.*}}~{flags}
// IR: asm sideeffect {{.*}}_preserving{{.*}}~{flags}

// CHECK-LABEL: leaf:
// CHECK:         .cfi_startproc
// CHECK-NEXT:    movq __mcount_slot_offset(%rip), %rax
// CHECK-NEXT:    testq %rax, %rax
// CHECK-NEXT:    je [[MISS:.LBB0_[0-9]+]]
// CHECK-NEXT:    movq (%rsp), %rcx
// CHECK-NEXT:    xorq .Lmcount.leaf(%rip), %rcx
// CHECK-NEXT:    movq %fs:8(%rax), %rdx
// CHECK-NEXT:    andq %rcx, %rdx
// CHECK-NEXT:    movq %fs:(%rax), %rax
// CHECK-NEXT:    addq 16(%rax,%rdx,8), %rax
// CHECK-NEXT:    cmpq %rcx, (%rax)
// CHECK-NEXT:    jne [[MISS]]
// CHECK-NEXT:    incq 16(%rax)
// CHECK-NEXT:    retq
// CHECK-NEXT:  [[MISS]]:
// CHECK:         callq __mcount_find_call_preserving
void leaf(void) {}

// CHECK-LABEL: cold:
// CHECK:         movq 8(%rsp), %r10
// CHECK-NEXT:    leaq .Lmcount.cold(%rip), %r9
// CHECK-NEXT:    callq __mcount_count_call_preserving
// CHECK-NEXT:    callq other
int other(int, int);
__attribute__((cold)) int cold(int A, int B) { return other(A, B) + 1; }

// O0-LABEL: stores:
// O0-NOT:     Spill
// O0:         movq 8(%rbp), %rcx
// O0-NEXT:    xorq .Lmcount.stores(%rip), %rcx
// O0-NEXT:    movq __mcount_slot_offset(%rip), %rax
// O0:         cmpq %rcx, (%rax)
// O0:         callq __mcount_find_call_stacked
// O0:         incq 16(%rax)
// O0:         movl %edi, -4(%rbp)
// O0-NOT:     Reload
// O0:         prologue_end
// O0-NEXT:    movl -4(%rbp), %eax
int stores(int A) { return A; }

// With the look-up in every function, -O0 code would grow by over a quarter.
// O0-LABEL: longPath:
// O0-NOT:     __mcount_slot_offset
// O0:         movq 8(%rbp), %r10
// O0-NEXT:    leaq .Lmcount.longPath(%rip), %r9
// O0-NEXT:    callq __mcount_count_call_preserving
void longPath(void) { leaf(), leaf(), leaf(); }

; The look-up is the same IR on every target, and reads the layout of Inline.h. If
; the two drifted apart, or a target had its own, it would count in wrong places.

; DEFINE: %{on} = %{opt} -passes=instrument-mcount,verify %s -mtriple
; RUN: %{on}=x86_64-linux-gnu       | FileCheck %s -DW=i64 --check-prefixes=CHECK,X64
; RUN: %{on}=i686-linux-gnu         | FileCheck %s -DW=i32 --check-prefixes=CHECK,X32
; RUN: %{on}=aarch64-linux-android  | FileCheck %s -DW=i64 --check-prefixes=CHECK,WIDE
; RUN: %{on}=s390x-linux-gnu        | FileCheck %s -DW=i64 --check-prefixes=CHECK,WIDE
; RUN: %{on}=powerpc64le-linux-musl | FileCheck %s -DW=i64 --check-prefixes=CHECK,WIDE
; RUN: %{on}=riscv64-linux-gnu      | FileCheck %s -DW=i64 --check-prefixes=CHECK,WIDE
; RUN: %{on}=loongarch64-linux-gnu  | FileCheck %s -DW=i64 --check-prefixes=CHECK,WIDE
; RUN: %{on}=sparc64-linux-gnu      | FileCheck %s -DW=i64 --check-prefixes=CHECK,WIDE
; RUN: %{on}=armv7-linux-gnueabihf  | FileCheck %s -DW=i32 -DLOW=16 -DHIGH=20 --check-prefixes=CHECK,NARROW
; RUN: %{on}=mipsel-linux-gnu       | FileCheck %s -DW=i32 -DLOW=16 -DHIGH=20 --check-prefixes=CHECK,NARROW
; RUN: %{on}=powerpc-linux-gnu      | FileCheck %s -DW=i32 -DLOW=20 -DHIGH=16 --check-prefixes=CHECK,NARROW

; CHECK-LABEL: define void @leaf()
; CHECK-NEXT:    [[OFFSET:%.*]] = load [[W]], ptr @__mcount_slot_offset
; CHECK-NEXT:    [[STARTED:%.*]] = icmp ne [[W]] [[OFFSET]], 0
; CHECK-NEXT:    br i1 [[STARTED]], label %mcount.look, label %mcount.miss
; CHECK:       mcount.look:
; CHECK-NEXT:    [[FROM:%.*]] = call ptr @llvm.returnaddress(i32 0)
; CHECK-NEXT:    [[NUMBER:%.*]] = ptrtoint ptr [[FROM]] to i64
; CHECK-NEXT:    [[SALT:%.*]] = load i64, ptr @mcount.leaf
; CHECK-NEXT:    [[TAG:%.*]] = xor i64 [[NUMBER]], [[SALT]]
; CHECK-NEXT:    [[THREAD:%.*]] = call ptr @llvm.thread.pointer
; CHECK-NEXT:    [[REF:%.*]] = getelementptr i8, ptr [[THREAD]], [[W]] [[OFFSET]]
; CHECK-NEXT:    [[AT:%.*]] = getelementptr i8, ptr [[REF]], [[W]] 8
; CHECK-NEXT:    [[MASK:%.*]] = load volatile [[W]], ptr [[AT]]
; CHECK-NEXT:    [[CACHE:%.*]] = load volatile ptr, ptr [[REF]]
; X32-NEXT:      trunc i64 [[TAG]] to i32
; NARROW-NEXT:   trunc i64 [[TAG]] to i32
; CHECK-NEXT:    [[INDEX:%.*]] = and [[W]] {{%.*}}, [[MASK]]
; CHECK-NEXT:    [[SLOT:%.*]] = getelementptr [[W]], ptr [[CACHE]], [[W]] [[INDEX]]
; CHECK-NEXT:    [[AT:%.*]] = getelementptr i8, ptr [[SLOT]], [[W]] 16
; CHECK-NEXT:    [[DISTANCE:%.*]] = load [[W]], ptr [[AT]]
; CHECK-NEXT:    [[AT:%.*]] = getelementptr i8, ptr [[CACHE]], [[W]] [[DISTANCE]]
; CHECK-NEXT:    [[RECORD:%.*]] = freeze ptr [[AT]]
; CHECK-NEXT:    [[KEY:%.*]] = load i64, ptr [[RECORD]]
; CHECK-NEXT:    [[SAME:%.*]] = icmp eq i64 [[KEY]], [[TAG]]
; CHECK-NEXT:    br i1 [[SAME]], label %mcount.found, label %mcount.miss
; CHECK:       mcount.found:
; CHECK-NEXT:    %mcount.record = phi ptr [ [[RECORD]], %mcount.look ]

; X64-NEXT:      call void asm sideeffect "incq 16($0)"
; X32-NEXT:      call void asm sideeffect "addl $$1, 16($0)\0A\09adcl $$0, 20($0)"
; WIDE-NEXT:     [[AT:%.*]] = getelementptr i8, ptr %mcount.record, i64 16
; WIDE-NEXT:     atomicrmw add ptr [[AT]], i64 1 syncscope("singlethread") monotonic
; NARROW-NEXT:   [[AT:%.*]] = getelementptr i8, ptr %mcount.record, i32 [[LOW]]
; NARROW-NEXT:   [[OLD:%.*]] = atomicrmw add ptr [[AT]], i32 1 syncscope("singlethread")
; NARROW-NEXT:   icmp eq i32 [[OLD]], -1
; NARROW:      mcount.carry:
; NARROW-NEXT:   getelementptr i8, ptr %mcount.record, i32 [[HIGH]]
define void @leaf() "instrument-function-entry-inlined"="mcount" "mcount-inline" {
  ret void
}

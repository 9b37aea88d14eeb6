; A function starts one of glibc's buckets of callers, and never ends in a call,
; so that no return address in it is taken for one in its neighbour.

; RUN: %{opt} -passes='instrument-mcount,instrument-mcount,function(simplifycfg)' %s \
; RUN:   | FileCheck %s

target triple = "x86_64-unknown-linux-gnu"

; CHECK:      define void @final() {{.*}}align 16 {
; CHECK-NEXT:   call void @fail()
; CHECK-NEXT:   call void @llvm.trap()
; CHECK-NEXT:   unreachable
define void @final() "instrument-function-entry-inlined"="mcount" {
  call void @fail() noreturn
  unreachable
}

; CHECK: define void @aligned() align 64 {
define void @aligned() align 64 {
  ret void
}

declare void @fail() noreturn

; How much of the look-up each function gets, and which of its calls count as tail
; calls. No salt where a return address is shared, or a tail count for a call that
; is no jump, would give calls to the wrong function.

; RUN: %{opt} -mtriple=aarch64-linux-gnu -passes=instrument-mcount,verify %s | FileCheck %s

; CHECK: @mcount.onlyByName = private global {{.*}} { i64 0,
; CHECK: @mcount.jumpedTo = private global {{.*}} { i64 -1,

; A library must not take the address of a function that may be missing.
; CHECK: @mcount.jumps = {{.*}} i64 1, [1 x { ptr, i32 }] [{ ptr, i32 } { ptr null, i32 {{-?[1-9]}}

declare void @outside()
declare void @many(i64, i64, i64, i64, i64, i64, i64, i64, i64)

; CHECK-LABEL: define internal void @onlyByName()
; CHECK:       mcount.look:
; CHECK-NOT:     xor
; CHECK:       mcount.found:
define internal void @onlyByName() #0 {
  ret void
}

; CHECK-LABEL: define internal void @jumpedTo()
; CHECK:         xor i64
define internal void @jumpedTo() #0 {
  ret void
}

; Its own two calls outweigh one to the runtime. It asks again before it jumps.
; CHECK-LABEL: define void @longPath()
; CHECK-NOT:     br
; CHECK:         call ptr @__mcount_count_call(ptr {{.*}}, ptr @mcount.longPath)
; CHECK-NEXT:    call void @onlyByName()
; CHECK:         [[AGAIN:%.*]] = call ptr @__mcount_find_call(ptr {{.*}}, ptr @mcount.longPath)
; CHECK-NEXT:    getelementptr i8, ptr [[AGAIN]], i64 64
; CHECK-NEXT:    atomicrmw
; CHECK-NEXT:    tail call void @jumpedTo()
define void @longPath() #0 {
  tail call void @onlyByName()
  tail call void @jumpedTo()
  ret void
}

; The return is behind a branch, as CodeGenPrepare would find it.
; CHECK-LABEL: define void @jumps(
; CHECK:       call:
; CHECK-NEXT:    getelementptr i8, ptr %mcount.record, i64 64
; CHECK-NEXT:    atomicrmw
; CHECK-NEXT:    tail call void @outside()
; CHECK-NEXT:    ret void
define void @jumps(i1 %go) #0 {
  br i1 %go, label %call, label %done
call:
  tail call void @outside()
  br label %done
done:
  ret void
}

; The ninth argument has no room on the stack.
; CHECK-LABEL: define void @cannotJump()
; CHECK:         atomicrmw
; CHECK-NEXT:    {{^ *}}call void @many(
define void @cannotJump() #0 {
  tail call void @many(i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9)
  ret void
}

; CHECK-LABEL: define void @throughPointer(
; CHECK:         musttail call void %target(
; CHECK:         call ptr @__mcount_find_tail(ptr %mcount.record, ptr %target)
define void @throughPointer(ptr %target) #0 {
  musttail call void %target(ptr null)
  ret void
}

attributes #0 = { "instrument-function-entry-inlined"="mcount" "mcount-inline" }

!llvm.module.flags = !{!0}
!0 = !{i32 8, !"PIC Level", i32 2}

; Before LTO the pass adds no call, which inlining would copy. It asks for an
; adapter and anchors the names. If the linker loads the plugin after all, both
; give way to the direct forms.

; RUN: %{opt} -passes='instrument-mcount<pre-link>' %s -o %t.ll
; RUN: FileCheck %s --input-file=%t.ll
; RUN: %{opt} -passes=instrument-mcount %t.ll | FileCheck %s --check-prefix=FINAL \
; RUN:   --implicit-check-not=.text.mcount --implicit-check-not=instrument-function

; RUN: %{opt} -passes='instrument-mcount<pre-link>' -print-pipeline-passes %s \
; RUN:   | FileCheck %s --check-prefix=PIPELINE
; PIPELINE: instrument-mcount<pre-link>

target triple = "s390x-unknown-linux-gnu"

; CHECK: .pushsection \22.text.mcount.[[ANCHOR:local_[0-9a-f]+]]\22{{.*}} \22[[ANCHOR]]\22:
; CHECK: @local.llvm.[[ID:[0-9]+]] = hidden alias void (), ptr @local

; CHECK:      define internal void @local() #[[ATTRS:[0-9]+]] section ".text.mcount.[[ANCHOR]]"
; CHECK-NEXT:   ret void

; FINAL-LABEL: define internal void @local(
; FINAL:         call void @mcount()
define internal void @local() "instrument-function-entry-inlined"="mcount" {
  ret void
}

; ThinLTO could not import this function if it named a local with a section.
; CHECK-LABEL: define void @global(
; CHECK-NEXT:    call void @local.llvm.[[ID]]()
define void @global() {
  call void @local()
  ret void
}

; CHECK: declare void @"\01__cyg_profile_func_enter"(
declare void @__cyg_profile_func_enter(ptr, ptr)

; CHECK:      define private void @__cyg_profile_func_enter(
; CHECK-NEXT:   asm sideeffect "stg %r3, 8(%r15); jg mcount@PLT"

; CHECK: attributes #[[ATTRS]] = { "instrument-function-entry-inlined"="__cyg_profile_func_enter"

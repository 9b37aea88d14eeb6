; A request is served once, however often the pass runs, by a call with a debug
; location. Functions that must not or need not have the hook get none.

; RUN: %{opt} -passes='instrument-mcount,instrument-mcount' %s \
; RUN:   | FileCheck %s --implicit-check-not='call void' --implicit-check-not='="mcount"'

target triple = "s390x-unknown-linux-gnu"

; CHECK-LABEL: define void @profiled(
; CHECK-NEXT:    [[FROM:%.*]] = call ptr @llvm.returnaddress{{.*}}(i32 0)
; CHECK-NEXT:    [[SP:%.*]] = call ptr @llvm.stacksave
; CHECK-NEXT:    [[SLOT:%.*]] = getelementptr i8, ptr [[SP]], i32 8
; CHECK-NEXT:    store volatile ptr [[FROM]], ptr [[SLOT]]
; CHECK-NEXT:    notail call void @mcount() {{.*}}!dbg [[LOCATION:![0-9]+]]
define void @profiled() "instrument-function-entry-inlined"="mcount" !dbg !3 {
  ret void
}

; Arguments that are on their way to the stack need not be kept across the call.
; CHECK-LABEL: define void @unoptimized(
; CHECK-NEXT:    alloca
; CHECK-NEXT:    store i32 %a
; CHECK:         call void @mcount()
; CHECK-NEXT:    store i32 0
define void @unoptimized(i32 %a) "instrument-function-entry-inlined"="mcount" {
  %slot = alloca i32
  store i32 %a, ptr %slot
  store i32 0, ptr %slot
  ret void
}

; CHECK-LABEL: define void @naked(
define void @naked() naked "instrument-function-entry-inlined"="mcount" {
  unreachable
}

; CHECK-LABEL: define void @traced(
define void @traced() "instrument-function-entry-inlined"="__cyg_profile_func_enter_bare" {
  ret void
}

; CHECK: "instrument-function-entry-inlined"="__cyg_profile_func_enter_bare"
; CHECK: [[LOCATION]] = !DILocation(line: 7,

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "profiled.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "profiled", file: !1, scopeLine: 7, type: !4, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DISubroutineType(types: !{})

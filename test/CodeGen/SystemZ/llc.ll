; llc has no IR pipeline, and lets the plugin in just before code generation.

; Older versions of llc load no pass plugins.
; REQUIRES: llvm-22
; RUN: llc -load-pass-plugin=%plugin -mtriple=s390x-linux-gnu %s -o - \
; RUN:   | FileCheck %s --implicit-check-not=mcount@

; CHECK-LABEL: floating:
; CHECK:         ldr %f8, %f0
; CHECK:         stg %r14, 8(%r15)
; CHECK-NEXT:    brasl %r14, mcount@PLT
define double @floating(double %a) "instrument-function-entry-inlined"="mcount" {
  ret double %a
}

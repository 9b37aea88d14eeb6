; Each function whose name gprof would drop gets an alias that it keeps, that
; clashes with no other name and that demangles. Functions keep their own names.

; RUN: %{opt} -passes='instrument-mcount,instrument-mcount' %s -o %t.ll
; RUN: FileCheck %s --input-file=%t.ll --implicit-check-not=' alias '
; RUN: llvm-cxxfilt < %t.ll | FileCheck %s --check-prefix=DEMANGLED

target triple = "x86_64-unknown-linux-gnu"

; CHECK:      @_ZZ4mainENK3__0clEv = internal alias {{.*}} @"_ZZ4mainENK3$_0clEv"
; CHECK-NEXT: @_ZZ4taskvE6resume = internal alias {{.*}} @_Z4taskv.resume
; CHECK-NEXT: @_ZL6uniquev = internal alias {{.*}} @_ZL6uniquev.__uniq.123
; CHECK-NEXT: @_ZZ5clonevE2_1 = internal alias {{.*}} @_Z5clonev.1
; CHECK-NEXT: @promoted = internal alias {{.*}} @promoted.llvm.456
; CHECK-NEXT: @work_sse4_2 = internal alias {{.*}} @work.sse4.2
; CHECK-NEXT: @taken_1 = internal alias {{.*}} @taken.llvm.789

; DEMANGLED:      @main::__0::operator()() const =
; DEMANGLED-NEXT: @task()::resume =
; DEMANGLED-NEXT: @unique() =
; DEMANGLED-NEXT: @clone()::_1 =

define internal void @"_ZZ4mainENK3$_0clEv"() { ret void }
define internal void @_Z4taskv.resume() { ret void }
define internal void @_ZL6uniquev.__uniq.123() { ret void }
define internal void @_Z5clonev.1() { ret void }
define hidden void @promoted.llvm.456() { ret void }
define weak_odr void @work.sse4.2() { ret void }
define hidden void @taken.llvm.789() { ret void }
declare void @taken()

define void @plain() "instrument-function-entry-inlined"="mcount" { ret void }

// In every kind of compile, a function has one hook and none from the functions
// inlined into it. Under LTO the call is left for after the link.

// DEFINE: %{compile} = clang --target=s390x-linux-gnu -pg -fpass-plugin=%plugin \
// DEFINE:   -S -emit-llvm %s -o -
// RUN: %{compile} -O0 | FileCheck %s --implicit-check-not='call void @mcount'
// RUN: %{compile} -O2 | FileCheck %s --implicit-check-not='call void @mcount'
// RUN: %{compile} -O0 -flto | not grep 'call void @mcount'
// RUN: %{compile} -O2 -flto | not grep 'call void @mcount'
// RUN: %{compile} -O2 -flto=thin | not grep 'call void @mcount'

__attribute__((always_inline)) static int inlined(int A) { return A + 1; }

// CHECK-LABEL: define {{.*}} @caller(
// CHECK:         call void @mcount()
int caller(int A) { return inlined(A); }

// CHECK-LABEL: define {{.*}} @quiet(
__attribute__((no_instrument_function)) int quiet(int A) { return inlined(A); }

// The hook finds the caller from frames that are large, over-aligned, sized at
// run time or guarded, with and without LTO.

// TARGETS: glibc
// RUN: %{scratch}
// RUN: %{cc} -O2 -fstack-protector-all %s && %{profile}
// RUN: %{cc} -O2 -fstack-protector-all -flto=thin %{lto-linker} %s \
// RUN:   %if s390x %{-mpacked-stack%} %if riscv64 %{-msave-restore%}
// RUN: %{profile}

// CHECK:      aligned touch 1
// CHECK-NEXT: large touch 1
// CHECK-NEXT: main aligned 1
// CHECK-NEXT: main large 1
// CHECK-NEXT: main sized 1
// CHECK-NEXT: sized touch 1

#include "opaque.h"

KEEP int touch(volatile char *Bytes, int Size) {
  Bytes[0] = 1;
  Bytes[Size - 1] = 2;
  return Bytes[0] + Bytes[Size - 1];
}

KEEP int large(int K) {
  char Bytes[70000];
  return touch(Bytes, sizeof Bytes) + K;
}

KEEP int aligned(int K) {
  _Alignas(128) char Bytes[128];
  return touch(Bytes, sizeof Bytes) + K;
}

KEEP int sized(int Size) {
  char Bytes[Size];
  return touch(Bytes, Size) + Size;
}

int main(void) {
  return large(OPAQUE(1)) + aligned(OPAQUE(2)) + sized(OPAQUE(40)) != 52;
}

// An unwinder that starts inside the hook, as a sampling profiler's does, gets
// through the calling sequence to the profiled function's caller, and the hook
// is given that caller's address.

// These are the targets whose call the plugin builds, with a hook that can be C.
// TARGETS: glibc && (s390x || ppc || aarch64 || riscv64 || loongarch64)
// RUN: %{scratch}
// RUN: clang %{flags} -funwind-tables -DHOOK -c %s -o hook.o
// RUN: %{cc} -O2 -funwind-tables %s hook.o && %{run} ./program
// RUN: %{cc} -O2 -funwind-tables -flto %{lto-linker} %s hook.o
// RUN: %{run} ./program

#ifdef HOOK
#include <execinfo.h>

void *Frames[3], *FromPC;
int Armed;

#if __s390x__
void mcount(void) {
  void *Given = ((void **)__builtin_frame_address(0))[1];
#elif __powerpc__
// A C function stores its own return address over the slot.
__asm__(".globl _mcount; _mcount: lwz 3, 4(1); b hook@local");
void hook(void *Given) {
#else
void _mcount(void *Given) {
#endif
  if (Armed) {
    FromPC = Given;
    backtrace(Frames, 3);
  }
}
#else
#include "opaque.h"

extern void *volatile Frames[3], *volatile FromPC;
extern volatile int Armed;

KEEP int profiled(void) {
  void *Caller = __builtin_return_address(0);
  return Frames[2] == Caller && FromPC == Caller;
}

int main(void) {
  Armed = 1;
  return !profiled();
}
#endif

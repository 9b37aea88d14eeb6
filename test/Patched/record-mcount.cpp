// -mrecord-mcount gives a program the address of each profiling call, also in a
// PIE and when the linker discards a copy of an inline function. With
// -mnop-mcount the same places hold no call. Stock clang rejects both options
// on x86, and without -mfentry.

// REQUIRES: patched-22
// TARGETS: glibc && (x86_64 || i386 || s390x)
// DEFINE: %{options} =
// DEFINE: %{cc} = clang %{flags} -O2 -pg -mrecord-mcount -fPIE
// DEFINE: %{check} = %{cc} %{options} -c %s -DOTHER -o other.o && \
// DEFINE:   %{cc} %{options} -pie -Wl,-z,text %s other.o -o program && \
// DEFINE:   %{run} ./program
// RUN: %{scratch}

// RUN: %{check} && %{arcs} program | FileCheck %s --match-full-lines
// REDEFINE: %{options} = -mfentry
// RUN: %{check} && %{arcs} program | FileCheck %s --match-full-lines
// REDEFINE: %{options} = -mnop-mcount
// RUN: %{check} && llvm-nm program | not grep -w mcount
// REDEFINE: %{options} = -mnop-mcount -mfentry
// RUN: %{check} && llvm-nm program | not grep __fentry__

// CHECK:      main other 1
// CHECK-NEXT: main shared 1
// CHECK-NEXT: other shared 1

extern "C" {
[[gnu::noinline]] inline void shared() { asm volatile(""); }
void other();
}

#ifdef OTHER
[[clang::disable_tail_calls]] void other() { shared(); }
#else
extern char *__start___mcount_loc[], *__stop___mcount_loc[];

int main() {
  shared();
  other();
  // The sites are other's, which is linked last, main's and shared's.
  char *Other = reinterpret_cast<char *>(other);
  char *Last = __stop___mcount_loc[-1];
  return __stop___mcount_loc - __start___mcount_loc != 3 || Last < Other ||
         Last > Other + 32;
}
#endif

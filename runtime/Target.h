//===- Target.h - Small facts that differ by processor ----------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_TARGET_H
#define MCOUNT_RUNTIME_TARGET_H

#include "System.h"

#include <sys/ucontext.h>

#if defined(__x86_64__) || defined(__i386__)
#define MCOUNT_X86 1
#include <cpuid.h>
#endif

namespace mcount::rt {

/// The value of LLVM's llvm.thread.pointer, which older GCCs have no builtin
/// for.
inline uintptr_t threadPointer() {
  uintptr_t Pointer;
#if defined(__x86_64__)
  asm("mov %%fs:0, %0" : "=r"(Pointer));
#elif defined(__i386__)
  asm("mov %%gs:0, %0" : "=r"(Pointer));
#elif defined(__powerpc64__)
  asm("mr %0, 13" : "=r"(Pointer));
#elif defined(__powerpc__)
  asm("mr %0, 2" : "=r"(Pointer));
#elif defined(__sparc__)
  asm("mov %%g7, %0" : "=r"(Pointer));
#else
  Pointer = uintptr_t(__builtin_thread_pointer());
#endif
  return Pointer;
}

constexpr uint32_t ThreadMultiplier = 0x61c88647;

/// A number of \p Bits bits that tells most thread pointers apart.
inline uint32_t hashThread(uintptr_t Pointer, unsigned Bits) {
  return uint32_t(Pointer) * ThreadMultiplier >> (32 - Bits);
}

/// Where a signal interrupted the thread, given a handler's third argument.
inline uintptr_t interruptedPC(void *Context) {
#if defined(__sparc__)
  // A siginfo_t, then 16 registers, the state and the program counter.
  return reinterpret_cast<uintptr_t *>(static_cast<siginfo_t *>(Context) +
                                       1)[17];
#else
  const auto &Machine = static_cast<ucontext_t *>(Context)->uc_mcontext;
#if defined(__x86_64__)
  return Machine.gregs[REG_RIP];
#elif defined(__i386__)
  return Machine.gregs[REG_EIP];
#elif defined(__arm__)
  return Machine.arm_pc;
#elif defined(__s390x__)
  return Machine.psw.addr;
#elif defined(__powerpc64__)
  return Machine.gp_regs[32];
#elif defined(__powerpc__) && defined(__GLIBC__)
  return Machine.uc_regs->gregs[32];
#elif defined(__powerpc__)
  return Machine.gregs[32];
#elif defined(__riscv)
  return Machine.__gregs[0];
#elif defined(__loongarch__)
  return Machine.__pc;
#else
  return Machine.pc;
#endif
#endif
}

/// \p Address without the bit that chooses an instruction set.
inline uintptr_t withoutModeBit(uintptr_t Address) {
#if defined(__arm__) || defined(__mips__)
  Address &= ~uintptr_t(1);
#endif
  return Address;
}

/// An address inside the call that returns to \p ReturnAddress. The latter is
/// in the next function if the call was the last instruction of its own.
inline uintptr_t callSite(uintptr_t ReturnAddress) {
#if defined(__sparc__)
  return ReturnAddress;
#else
  return ReturnAddress ? withoutModeBit(ReturnAddress) - 1 : 0;
#endif
}

/// The first instruction of the function that \p Pointer, if not null, names.
inline uintptr_t codeOf(uintptr_t Pointer) {
#if defined(__powerpc64__) && _CALL_ELF != 2
  return Pointer ? *reinterpret_cast<uintptr_t *>(Pointer) : 0;
#else
  return withoutModeBit(Pointer);
#endif
}

/// Adds 1 so that a signal handler that does the same loses nothing.
inline void increment(uint64_t &Count) {
#if defined(__x86_64__)
  asm("incq %0" : "+m"(Count));
#elif defined(__aarch64__) && !defined(__ARM_FEATURE_ATOMICS)
  // The compiler would call a function that tests for the LSE instructions.
  uint64_t Sum, Failed;
  asm("1: ldxr %0, %2; add %0, %0, 1; stxr %w1, %0, %2; cbnz %w1, 1b"
      : "=&r"(Sum), "=&r"(Failed), "+Q"(Count));
#elif defined(__LP64__)
  __atomic_fetch_add(&Count, 1, __ATOMIC_RELAXED);
#else
  using Half __attribute__((may_alias)) = uint32_t;
  constexpr unsigned Low = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;
  Half *Halves = reinterpret_cast<Half *>(&Count);
#if defined(__i386__)
  asm("addl $1, %0; adcl $0, %1" : "+m"(Halves[Low]), "+m"(Halves[!Low]));
#else
  if (__atomic_add_fetch(&Halves[Low], 1, __ATOMIC_RELAXED) == 0)
    __atomic_add_fetch(&Halves[!Low], 1, __ATOMIC_RELAXED);
#endif
#endif
}

#ifdef MCOUNT_X86
/// On x86 the runtime is built without vector registers and its hooks save
/// none, so it saves them all before it calls into libc. It must start as
/// zeros.
class SavedVectors {
public:
  void save() {
    if (!hasXSave()) {
      asm volatile("fxsave %0" : "=m"(Area));
      return;
    }
    asm volatile("xsave %0" : "+m"(Area) : "a"(Components), "d"(0) : "memory");
  }
  void restore() {
    if (hasXSave())
      asm volatile("xrstor %0" ::"m"(Area), "a"(Components), "d"(0) : "memory");
    else
      asm volatile("fxrstor %0" ::"m"(Area));
  }

private:
  /// SSE, AVX and AVX-512.
  static constexpr unsigned Components = 0xe6;

  static bool hasXSave() {
    static unsigned KnownFeatures;
    unsigned Features = loadAcquire(KnownFeatures), A, B, D;
    if (!Features) {
      __cpuid(1, A, B, Features, D);
      storeRelease(KnownFeatures, Features |= 1);
    }
    return Features & bit_OSXSAVE;
  }

  alignas(64) uint64_t Area[2688 / 8];
};
#else
/// Elsewhere the compiler or the hook saves what is in use.
struct SavedVectors {
  void save() {}
  void restore() {}
};
#endif

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_TARGET_H

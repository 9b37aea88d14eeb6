//===- Inline.h - What inline code and the runtime share --------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A profiled function counts its own entry like this:
///
///   Offset = __mcount_slot_offset;
///   if (Offset) {
///     Cache *C = *(Cache **)(ThreadPointer + Offset);
///     R = (char *)C + C->slots()[(ReturnAddress + F.Name) & C->Mask];
///   }
///   if (!Offset || R->Key[0] != ReturnAddress || R->Key[1] != &F)
///     R = __mcount_find(ReturnAddress, &F);
///   ++R->Count;
///
/// where F is its Function and R a format::Record, whose keys are words at the
/// start of each Key field. The record belongs to the thread, so the increment
/// need only be safe against the thread's own signal handlers.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_INLINE_H
#define MCOUNT_INLINE_H

#include "mcount/Format.h"

namespace mcount::abi {

/// A word in each profiled module: where, from the thread pointer, a thread
/// keeps its Cache. It is 0 until the runtime has started, and stays 0 if the
/// process has no such place.
constexpr char SlotOffsetName[] = "__mcount_slot_offset";

/// Record *(uintptr_t ReturnAddress, const Function *F): the calling thread's
/// record of such calls. The records of F's TailTargets follow it, in order.
constexpr char FindName[] = "__mcount_find";

/// Record *(Record *Entry, void *Target): the record of the tail calls to
/// Target by a function whose own call counted in Entry. Its slot is
/// pairHash(Entry, Target).
constexpr char FindTailName[] = "__mcount_find_tail";

/// On x86-64, appended to either name above: a variant that takes its arguments
/// in r10 and r11, returns in rax and changes no other register.
constexpr char PreservingSuffix[] = "_preserving";

/// Heads an array of Mask + 1 words, each the distance from here to a record. A
/// zero slot leads back to this header, which matches no call.
struct Cache {
  alignas(8) void *Owner;
  alignas(8) uintptr_t Mask;

  uintptr_t *slots() { return reinterpret_cast<uintptr_t *>(this + 1); }
};
static_assert(sizeof(Cache) == sizeof(format::Record::Key));

/// Describes a profiled function. NumTails TailTargets follow, at their own
/// alignment.
struct Function {
  /// The function's address less this structure's.
  int32_t Offset;
  /// format::hashName() of its symbol.
  uint32_t Name;
  uint32_t NumTails;
};
constexpr unsigned MaxTails = 1023;

/// A function that is tail-called directly. Address is null if referring to it
/// would defeat lazy binding; Name is 0 if it is local.
struct TailTarget {
  const void *Address;
  uint32_t Name;
};

constexpr uint32_t PairMultiplier = 0x1e3779b1;
constexpr unsigned PairShift = 10;

constexpr uint32_t pairHash(uintptr_t A, uintptr_t B) {
  return uint32_t(A) + (uint32_t(B) * PairMultiplier >> PairShift);
}

} // namespace mcount::abi

/// The look-up as x86-64 code, for where a compiler cannot be left to it. Given
/// a key in r10 and r11 and its hash in eax, it goes to label 1 or sets the
/// zero flag to whether rax is the record. It changes rcx.
#define MCOUNT_X86_64_LOOKUP                                                   \
  "mov __mcount_slot_offset(%rip), %rcx\n"                                     \
  "test %rcx, %rcx\n"                                                          \
  "jz 1f\n"                                                                    \
  "mov %fs:(%rcx), %rcx\n"                                                     \
  "and 8(%rcx), %eax\n"                                                        \
  "mov 16(%rcx,%rax,8), %rax\n"                                                \
  "add %rcx, %rax\n"                                                           \
  "cmp %r10, (%rax)\n"                                                         \
  "jne 1f\n"                                                                   \
  "cmp %r11, 8(%rax)\n"

#endif // MCOUNT_INLINE_H

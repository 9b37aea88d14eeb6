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
///     Tag = ReturnAddress ^ F.Salt;
///     CacheRef *C = ThreadPointer + Offset;
///     R = (char *)C->Table + C->Table->slots()[Tag & C->Mask];
///   }
///   if (!Offset || R->Key[0] != Tag)
///     R = __mcount_find_call(ReturnAddress, &F);
///   ++R->Count;
///
/// where F is its Function and R a format::Record. The record belongs to the
/// thread, so the increment need only be safe against the thread's own signal
/// handlers.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_INLINE_H
#define MCOUNT_INLINE_H

#include "mcount/Format.h"

namespace mcount::abi {

/// A word in each profiled module: where, from the thread pointer, a thread
/// keeps its CacheRef. It is 0 until the runtime has started, in a pause, and
/// if the process has no such place.
constexpr char SlotOffsetName[] = "__mcount_slot_offset";

/// Record *(uintptr_t ReturnAddress, const Function *F): the calling thread's
/// record of such calls. The records of F's TailTargets follow it, in order.
constexpr char FindCallName[] = "__mcount_find_call";

/// The same, but it also counts the call.
constexpr char CountCallName[] = "__mcount_count_call";

/// Record *(Record *Entry, void *Target): the record of the tail calls to
/// Target by a function whose own call counted in Entry. Its tag is
/// Entry ^ saltFor(Target).
constexpr char FindTailName[] = "__mcount_find_tail";

/// On x86-64, appended to a name above: a variant that takes its arguments in
/// r10 and r9, returns in rax, and changes no other register but r11.
constexpr char PreservingSuffix[] = "_preserving";

/// On x86-64, appended to FindCallName: a variant that reads the return address
/// from its caller's frame, replaces F on the stack with the record, and
/// changes no register.
constexpr char StackedSuffix[] = "_stacked";

/// Heads an array of Mask + 1 words, each the distance from here to a record. A
/// zero slot leads back to this header, which matches no call.
struct Cache {
  alignas(8) void *Owner;
  alignas(8) uintptr_t Mask;

  uintptr_t *slots() { return reinterpret_cast<uintptr_t *>(this + 1); }
};
static_assert(sizeof(Cache) == sizeof(format::Record::Key));

/// With its own copy of the mask, a look-up waits for one load fewer. A signal
/// handler may install a larger cache, so the mask must be read first.
struct CacheRef {
  alignas(8) Cache *Table;
  alignas(8) uintptr_t Mask;
};

/// Describes a profiled function. NumTails TailTargets follow.
struct Function {
  /// NoSalt, or else FirstSalt until the runtime stores saltFor(this).
  alignas(8) uint64_t Salt;
  /// The function's address less this structure's.
  int32_t Offset;
  /// format::hashName() of its symbol, or of the ifunc that chooses it.
  uint32_t Name;
  uint64_t NumTails;
};
constexpr unsigned MaxTails = 1023;

/// For a function that is never jumped to or called through a pointer. No two
/// of those see the same return address.
constexpr uint64_t NoSalt = 0;
/// Gives tags that no record has.
constexpr uint64_t FirstSalt = UINT64_MAX;

/// A function that is tail-called directly. Address is null if referring to it
/// would defeat lazy binding; Name is 0 if Address is all it takes.
struct TailTarget {
  const void *Address;
  uint32_t Name;
};

constexpr uint64_t SaltMultiplier = 0x9e3779b97f4a7c15;

/// Lets one comparison match two addresses, A and B, as A ^ saltFor(B). The
/// upper half is a permutation of B's low 32 bits, so two pairs cannot share
/// a tag if their As, and their Bs, agree in the upper 32 bits. Otherwise the
/// chance is about 2^-64.
constexpr uint64_t saltFor(uintptr_t B) {
  uint64_t Product = B * SaltMultiplier;
  return Product << 32 | Product >> 32;
}

} // namespace mcount::abi

// clang-format off
/// The look-up as x86-64 code, for where a compiler cannot be left to it. It
/// goes to label 1 or sets the zero flag to whether Record is that of Tag. The
/// arguments name registers.
#define MCOUNT_X86_64_PROBE(Record, Tag, Scratch)                              \
  "mov __mcount_slot_offset(%rip), " Record "\n"                               \
  "test " Record ", " Record "\n"                                              \
  "jz 1f\n"                                                                    \
  "mov %fs:8(" Record "), " Scratch "\n"                                       \
  "and " Tag ", " Scratch "\n"                                                 \
  "mov %fs:(" Record "), " Record "\n"                                         \
  "add 16(" Record ", " Scratch ", 8), " Record "\n"                           \
  "cmp " Tag ", (" Record ")\n"
// clang-format on

#endif // MCOUNT_INLINE_H

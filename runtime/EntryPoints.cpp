//===- EntryPoints.cpp - What profiled code calls -------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// These run on every call that is not counted inline. Each tries the thread's
/// cache and leaves all else to a tail call, so that a hit needs no frame.
///
//===----------------------------------------------------------------------===//

#include "Counting.h"
#include "Hook.h"

using namespace mcount;
using namespace mcount::format;
using namespace mcount::rt;

/// The calling thread's cache, if it can be had without a call.
MCOUNT_INLINE static abi::Cache *cacheAtHand() {
  if (intptr_t Slot = loadRelaxed(__mcount_slot_offset))
    return slotAt(Slot).Table;
  KnownThreads *Known = loadRelaxed(__mcount_known_threads);
  Thread *T = Known ? Known->find() : nullptr;
  return T ? T->Table.cache() : nullptr;
}

MCOUNT_INLINE static Record *findCached(Source S, Key K) {
  abi::Cache *C = cacheAtHand();
  if (!C)
    return nullptr;
  return findCached(*C,
                    K.A ^ (S == Source::Inline ? loadByWords(functionOf(K).Salt)
                                               : abi::saltFor(K.B)));
}

MCOUNT_INLINE static Record *find(Source S, Key K) {
  Record *R = findCached(S, K);
  return __builtin_expect(R != nullptr, true) ? R : findUncached(K, S);
}

__attribute__((noinline)) MCOUNT_ALIGNS_STACK static Record *
countUncached(Key K, Source S) {
  Record *R = findUncached(K, S);
  increment(R->Count);
  return R;
}

MCOUNT_INLINE static Record *count(Source S, Key K) {
  Record *R = findCached(S, K);
  if (__builtin_expect(!R, false))
    return countUncached(K, S);
  increment(R->Count);
  return R;
}

/// Building for size, GCC would call even the smallest helper.
#define MCOUNT_FLAT __attribute__((flatten))

// Inline.h describes these three.
MCOUNT_ENTRY MCOUNT_FLAT Record *__mcount_find_call(uintptr_t ReturnAddress,
                                                    abi::Function *F) {
  return find(Source::Inline, {ReturnAddress, uintptr_t(F)});
}

MCOUNT_ENTRY MCOUNT_FLAT Record *__mcount_count_call(uintptr_t ReturnAddress,
                                                     abi::Function *F) {
  return count(Source::Inline, {ReturnAddress, uintptr_t(F)});
}

MCOUNT_ENTRY MCOUNT_FLAT Record *__mcount_find_tail(Record *Entry,
                                                    uintptr_t Target) {
  return find(Source::Tail, {uintptr_t(Entry), Target});
}

/// The record that __mcount_hook() would count in.
MCOUNT_ENTRY MCOUNT_FLAT Record *__mcount_find_hook(uintptr_t ReturnAddress,
                                                    uintptr_t HookReturn) {
  return find(Source::Hook, {ReturnAddress, HookReturn});
}

MCOUNT_IN_REGISTERS MCOUNT_FLAT void __mcount_hook(uintptr_t ReturnAddress,
                                                   uintptr_t HookReturn) {
  count(Source::Hook, {ReturnAddress, HookReturn});
}

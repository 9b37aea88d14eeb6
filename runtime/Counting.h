//===- Counting.h - Finding and making records ------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_COUNTING_H
#define MCOUNT_RUNTIME_COUNTING_H

#include "Process.h"

namespace mcount::rt {

/// What the two words of a key are.
enum class Source : uint32_t {
  /// A return address and an abi::Function.
  Inline,
  /// A return address and the hook's.
  Hook,
  /// The record of the tail caller's own call, and a function pointer.
  Tail,
  /// A program counter and a constant.
  Sample
};

inline abi::Function &functionOf(Key K) {
  return *reinterpret_cast<abi::Function *>(K.B);
}

/// The record in which the calling thread counts \p K, when a quick look at
/// its cache has failed. Unwanted counts go to a record that no one reads.
__attribute__((noinline)) format::Record *findUncached(Key K, Source S);

/// Counts the calls that were made before this copy had started.
void countEarlyCalls(Process &P);

/// The rest need the process's lock.
void addSamples(Process &P, Thread &T, uintptr_t PC, uint64_t Count);
/// Makes each thread consult the runtime at its next call.
void disarmAll(Process &P);
/// Forgets all counts. Each thread zeroes its own when it next needs them.
void discardCounts(Process &P);

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_COUNTING_H

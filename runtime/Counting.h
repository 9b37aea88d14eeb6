//===- Counting.h - Finding a call's record ---------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_COUNTING_H
#define MCOUNT_RUNTIME_COUNTING_H

#include "Process.h"

namespace mcount::rt {

/// The record in which the calling thread counts \p K, when a quick look at
/// its cache has failed. Unwanted counts go to a record that no one reads.
__attribute__((noinline)) format::Record *findUncached(Key K, Source S);

/// The rest need the process's lock.
void addSamples(Process &P, Thread &T, uintptr_t PC, uint64_t Count);
/// Forgets all counts. Each thread zeroes its own when it next needs them.
void discardCounts(Process &P);

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_COUNTING_H

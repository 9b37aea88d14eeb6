//===- Counting.h - Finding and making records ------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_COUNTING_H
#define MCOUNT_RUNTIME_COUNTING_H

#include "Process.h"

/// The entry points that Inline.h describes.
MCOUNT_ENTRY intptr_t __mcount_slot_offset;
MCOUNT_ENTRY mcount::format::Record *
__mcount_find_call(uintptr_t ReturnAddress, mcount::abi::Function *F);
MCOUNT_ENTRY mcount::format::Record *
__mcount_count_call(uintptr_t ReturnAddress, mcount::abi::Function *F);
MCOUNT_ENTRY mcount::format::Record *
__mcount_find_tail(mcount::format::Record *Entry, uintptr_t Target);

/// The record of the calls to the function that called a standard hook. Its
/// tag is ReturnAddress ^ saltFor(HookReturn).
MCOUNT_ENTRY mcount::format::Record *__mcount_find_hook(uintptr_t ReturnAddress,
                                                        uintptr_t HookReturn);

namespace mcount::rt {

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

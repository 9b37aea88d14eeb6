//===- EarlyCalls.h - Calls before the runtime starts -----------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// These are the calls of ifunc resolvers, and of other modules' constructors.
/// libc may be unusable then, so they wait in a fixed array.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_EARLYCALLS_H
#define MCOUNT_RUNTIME_EARLYCALLS_H

#include "Process.h"

namespace mcount::rt {

/// The record for \p K, or null if there is no room.
format::Record *findEarly(Source S, Key K);
/// Moves the counts into the profile.
void countEarlyCalls(Process &P);

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_EARLYCALLS_H

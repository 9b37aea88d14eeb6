//===- NewRecords.h - Making records ----------------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_NEWRECORDS_H
#define MCOUNT_RUNTIME_NEWRECORDS_H

#include "Process.h"

namespace mcount::rt {

/// The armed record of \p T for \p K, or null if memory has run out. This needs
/// the process's lock.
format::Record *findOrCreate(Process &P, Thread &T, Source S, Key K);

/// An armed record for a key that is new to the calling thread, \p T, made with
/// no lock and no call into libc. Null if that cannot be done.
format::Record *createAlone(Process &P, Thread &T, Source S, Key K);

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_NEWRECORDS_H

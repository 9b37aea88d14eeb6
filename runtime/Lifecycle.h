//===- Lifecycle.h - Starting and stopping a copy ---------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_LIFECYCLE_H
#define MCOUNT_RUNTIME_LIFECYCLE_H

#include "Process.h"

/// Starts this copy, if its constructor has not yet. A link that takes the
/// runtime from an archive asks for this symbol.
MCOUNT_ENTRY void __mcount_start();

namespace mcount::rt {

/// Brings the profile up to date and writes gmon.out. Needs the process's lock.
bool dump(Process &P);

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_LIFECYCLE_H

//===- GmonOutput.h - Deriving gmon.out from the profile --------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_GMONOUTPUT_H
#define MCOUNT_RUNTIME_GMONOUTPUT_H

#include "Process.h"

namespace mcount::rt {

/// Writes a gmon.out for the module that holds this copy of the runtime, or
/// says on stderr why not. Needs the process's lock.
bool writeGmon(Process &P);

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_GMONOUTPUT_H

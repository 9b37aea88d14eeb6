//===- RuntimeFlags.h - The user's flags that the runtime needs -*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_TOOLS_CC_RUNTIMEFLAGS_H
#define MCOUNT_TOOLS_CC_RUNTIMEFLAGS_H

#include "CommandLine.h"

namespace mcount::cc {

/// The arguments of \p Command that choose the target, its C library or its
/// ABI. The rest (optimization, warnings, macros, sanitizers) are the program's
/// own business, so one runtime serves all its configurations.
std::vector<Argument> selectRuntimeFlags(const CommandLine &Command);

/// Whether the value of \p Flag is a file or a folder.
bool namesPath(const Argument &Flag);

} // namespace mcount::cc

#endif // MCOUNT_TOOLS_CC_RUNTIMEFLAGS_H

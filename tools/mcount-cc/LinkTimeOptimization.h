//===- LinkTimeOptimization.h - Get the plugin into lld ---------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Under LTO the compile step can only leave the standard hook, since inlining
/// is not over. That counts correctly with any linker. A linker that loads the
/// plugin turns it into inline counting, which only lld of the plugin's own
/// LLVM can do, and clang does not ask it to.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_TOOLS_CC_LINKTIMEOPTIMIZATION_H
#define MCOUNT_TOOLS_CC_LINKTIMEOPTIMIZATION_H

#include "CommandLine.h"
#include "Installation.h"

namespace mcount::cc {

/// The flags, if any, that make the linker of \p Command load the plugin.
Arguments linkTimePluginFlags(const CommandLine &Command,
                              const Installation &Install);

} // namespace mcount::cc

#endif // MCOUNT_TOOLS_CC_LINKTIMEOPTIMIZATION_H

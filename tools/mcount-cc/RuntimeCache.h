//===- RuntimeCache.h - Build each runtime once -----------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_TOOLS_CC_RUNTIMECACHE_H
#define MCOUNT_TOOLS_CC_RUNTIMECACHE_H

#include "CommandLine.h"
#include "Installation.h"
#include "llvm/Support/Error.h"

namespace mcount::cc {

/// The path of the runtime archive that suits \p Command. It is built unless
/// the cache holds it or the command is a dry run (-###). Any number of
/// processes may ask at once; one builds while the others wait.
llvm::Expected<std::string> getRuntime(const CommandLine &Command,
                                       const Installation &Install);

} // namespace mcount::cc

#endif // MCOUNT_TOOLS_CC_RUNTIMECACHE_H

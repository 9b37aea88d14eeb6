//===- OlderClang.h - What older clangs need help with ----------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_TOOLS_MCOUNT_CC_OLDERCLANG_H
#define MCOUNT_TOOLS_MCOUNT_CC_OLDERCLANG_H

#include "CommandLine.h"
#include "llvm/Support/StringSaver.h"

namespace mcount::cc {

/// Respells a target in \p Words that this clang knows only by another name.
void respellTarget(llvm::MutableArrayRef<const char *> Words,
                   llvm::StringSaver Saver);

/// The flags to end a link with, for a library that this clang's code can need.
Arguments extraLibraries(const CommandLine &Command);

} // namespace mcount::cc

#endif // MCOUNT_TOOLS_MCOUNT_CC_OLDERCLANG_H

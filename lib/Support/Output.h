//===- Output.h - Writes a report to its file -------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_SUPPORT_OUTPUT_H
#define MCOUNT_SUPPORT_OUTPUT_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace mcount {

/// Has \p Write produce the file \p Path, or standard output for "-". A regular
/// file is replaced only once the new one is whole.
llvm::Error
writeOutput(llvm::StringRef Path,
            llvm::function_ref<llvm::Error(llvm::raw_ostream &)> Write);

} // namespace mcount

#endif // MCOUNT_SUPPORT_OUTPUT_H

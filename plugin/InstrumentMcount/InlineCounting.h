//===- InlineCounting.h - Count calls without a hook ------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_INLINECOUNTING_H
#define MCOUNT_PLUGIN_INLINECOUNTING_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace mcount {

/// Makes each of \p Functions count its calls and its tail calls in the
/// runtime's records, as mcount/Inline.h describes. They must not be inlined
/// afterwards.
void countInline(llvm::Module &M, llvm::ArrayRef<llvm::Function *> Functions);

} // namespace mcount

#endif // MCOUNT_PLUGIN_INLINECOUNTING_H

//===- Selection.h - Chooses functions by name or file ----------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_ANALYSIS_SELECTION_H
#define MCOUNT_ANALYSIS_SELECTION_H

#include "Analysis/Attribution.h"

namespace mcount {

/// Each string is gprof's way to name functions: FUNCTION, FILE or
/// FILE:FUNCTION. A function goes by its symbol, or by its demangled name with
/// or without the parameters.
struct Selection {
  /// If there are none, every function is included.
  std::vector<std::string> Include;
  std::vector<std::string> Exclude;
};

/// For each function, whether any of \p Specs names it. Fails if one of them
/// names none.
llvm::Expected<std::vector<bool>> namedBy(llvm::ArrayRef<std::string> Specs,
                                          const Program &P);

/// Removes the calls that \p Arcs, of the form FROM/TO, names.
llvm::Error deleteArcs(llvm::StringRef Arcs, const Program &P,
                       std::vector<CallSite> &Sites);

} // namespace mcount

#endif // MCOUNT_ANALYSIS_SELECTION_H

//===- SourceLines.h - Costs and calls by source line -----------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_REPORT_SOURCELINES_H
#define MCOUNT_REPORT_SOURCELINES_H

#include "Analysis/CallGraph.h"

namespace mcount {

/// A line of a function's own text. Inlined code counts toward the line that
/// called it.
struct SourceLine {
  /// Empty without debug information.
  std::string File;
  uint32_t Line = 0;

  bool operator<(const SourceLine &Other) const {
    return std::tie(File, Line) < std::tie(Other.File, Other.Line);
  }
};

struct LineFigures {
  /// The lowest place that counted.
  Place At = UINT64_MAX;
  double Cost = 0;
  /// The calls made from the line, by callee.
  std::map<FunctionId, uint64_t> Calls;
};

/// The line on which \p F starts.
SourceLine firstLineOf(const Program &P, FunctionId F);

/// The lines of \p F that have samples or made calls. What has no line of its
/// own goes to the first.
std::map<SourceLine, LineFigures> linesOf(const CallGraph &G, FunctionId F);

/// As gprof names a line: "f (file.c:12 @ 11c9)".
std::string lineLabel(const Program &P, FunctionId F, const SourceLine &L,
                      Place At);

} // namespace mcount

#endif // MCOUNT_REPORT_SOURCELINES_H

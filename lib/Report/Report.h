//===- Report.h - The output formats ----------------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_REPORT_REPORT_H
#define MCOUNT_REPORT_REPORT_H

#include "Analysis/CallGraph.h"
#include "Analysis/Selection.h"
#include "llvm/Support/raw_ostream.h"

namespace mcount {

struct ReportOptions {
  /// The parts of gprof's listing.
  bool ShowFlat = true;
  bool ShowGraph = true;
  Selection Flat;
  Selection Graph;
  bool Brief = false;
  bool ShowUnused = false;
  bool ByLine = false;

  /// How many functions to show, where a format shows only the hottest.
  std::optional<size_t> Top;
  /// The width to fit text to; 0 leaves names whole.
  size_t Columns = 0;
};

using ReportWriter = llvm::Error(const CallGraph &, const ReportOptions &,
                                 llvm::raw_ostream &);

ReportWriter writeSummary;
ReportWriter writeGprof;
ReportWriter writeArcs;
ReportWriter writeJson;
ReportWriter writeCallgrind;
ReportWriter writeDot;
ReportWriter writeGmon;
ReportWriter writeHtml;

/// The two parts of writeGprof().
ReportWriter writeFlatProfile;
ReportWriter writeCallGraph;

/// Shows what changed from \p Base to \p G.
llvm::Error writeDiff(const CallGraph &Base, const CallGraph &G,
                      const ReportOptions &Options, llvm::raw_ostream &OS);

} // namespace mcount

#endif // MCOUNT_REPORT_REPORT_H

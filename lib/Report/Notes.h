//===- Notes.h - What a reader should know about a profile ------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_REPORT_NOTES_H
#define MCOUNT_REPORT_NOTES_H

#include "Analysis/CallGraph.h"

namespace mcount {

struct Note {
  /// Whether something is missing from the figures, whatever the format.
  bool IsWarning;
  std::string Text;
};

/// What could not be recorded or named, why a profile is empty, and how far its
/// costs can be trusted.
std::vector<Note> notesOn(const CallGraph &G);

/// As in "3.21 s of CPU time in 321 samples; 1,000 calls".
std::string headline(const CallGraph &G);

} // namespace mcount

#endif // MCOUNT_REPORT_NOTES_H

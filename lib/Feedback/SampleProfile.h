//===- SampleProfile.h - A profile for -fprofile-sample-use -----*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_FEEDBACK_SAMPLEPROFILE_H
#define MCOUNT_FEEDBACK_SAMPLEPROFILE_H

#include "Analysis/CallGraph.h"

namespace mcount {

/// Writes the profiled modules' execution counts in LLVM's extensible binary
/// format: by pseudo probe if the program has probes, or else by line.
llvm::Error writeSampleProfile(const CallGraph &G, llvm::raw_ostream &OS);

} // namespace mcount

#endif // MCOUNT_FEEDBACK_SAMPLEPROFILE_H

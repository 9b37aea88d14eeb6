//===- Attribution.h - Charges records to functions -------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_ANALYSIS_ATTRIBUTION_H
#define MCOUNT_ANALYSIS_ATTRIBUTION_H

#include "Analysis/Program.h"

namespace mcount {

/// The calls from one place to one function.
struct CallSite {
  enum Precision : uint8_t {
    /// From is in the call instruction.
    Exact,
    /// From is in the caller, within a few instructions of the call.
    Near,
    /// From is somewhere in the caller, which left by a tail call.
    Tail
  };

  Place From;
  FunctionId Caller;
  FunctionId Callee;
  uint64_t Count;
  Precision Kind;
};

/// The samples at one place. A bin of a gmon.out that spans two functions is
/// shared between them, so the count need not be whole.
struct Hit {
  Place At;
  FunctionId Function;
  double Count;
  /// In nanoseconds or events.
  double Value;
};

/// Every counted call, under its true caller.
llvm::Expected<std::vector<CallSite>> attributeCalls(const Program &P);

/// Every sample, in order of place.
std::vector<Hit> attributeSamples(const Program &P);

/// The direct calls and tail calls in the code of the profiled modules, with a
/// count of 0.
llvm::Expected<std::vector<CallSite>> findStaticCalls(const Program &P);

/// Makes the \p Sites of one function exact, where its \p Code has just one
/// instruction that fits.
std::vector<CallSite> pinpoint(const Program &P, llvm::ArrayRef<CallSite> Sites,
                               llvm::ArrayRef<Insn> Code);

/// Appends the calls that glibc recorded. Fails if the code shows that they are
/// from another build.
llvm::Error attributeRoundedCalls(const Program &P,
                                  std::vector<CallSite> &Sites);

/// Gives tail calls to the function that made them. \p Sites is sorted by From.
void moveTailCalls(const Program &P, std::vector<CallSite> &Sites);

} // namespace mcount

#endif // MCOUNT_ANALYSIS_ATTRIBUTION_H

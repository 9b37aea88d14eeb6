//===- GmonWriter.cpp - One module's profile as a gmon.out ----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Report.h"
#include "Report/Units.h"
#include "Support/Text.h"

using namespace llvm;
using namespace mcount;

/// The samples, in whole periods. Those outside \p M go to its placeholder, if
/// it has one.
static std::vector<gmon::Sample> samplesIn(const CallGraph &G,
                                           const Module &M) {
  const Program &P = G.program();
  auto Period = static_cast<double>(wholePeriod(P.profile()));
  const Symbol *Elsewhere = M.File->symbols().named(ExternalTime);
  std::vector<gmon::Sample> Samples;
  // Rounding the running sum keeps the total right.
  double Sum = 0;
  for (const Hit &H : G.hits()) {
    uint64_t Address = P.addressOf(H.At);
    if (&P.moduleAt(H.At) != &M)
      Address = Elsewhere ? Elsewhere->Address : M.Id.TextEnd;
    if (!Period || Address < M.File->id().TextStart ||
        Address >= M.File->id().TextEnd)
      continue;
    // A bin that starts in the function before would be charged to that one.
    const Symbol *S = M.File->symbols().find(Address);
    if (S && Address == S->Address && S->End - Address > 1)
      Address += Address % 2;
    uint64_t Before = wholeNumber(Sum);
    Sum += H.Value / Period;
    Samples.push_back({Address, wholeNumber(Sum) - Before});
  }
  stable_sort(Samples, [](const gmon::Sample &A, const gmon::Sample &B) {
    return A.Address < B.Address;
  });
  return Samples;
}

Error mcount::writeGmon(const CallGraph &G, const ReportOptions &,
                        raw_ostream &OS) {
  const Program &P = G.program();
  const Module &M = P.main();
  const GmonTarget &Layout = M.File->layout();
  std::vector<gmon::Sample> Samples = samplesIn(G, M);
  gmon::Scale Scale = scaleOf(P.profile());

  // The format's fields are narrow, and large values take repeated records.
  constexpr double MaxSamples = UINT32_MAX, MaxCalls = 1e16;
  if (G.totalCost() * static_cast<double>(Scale.Weight) >
          MaxSamples * P.profile().Period ||
      static_cast<double>(G.totalCalls()) > MaxCalls)
    return createStringError("the counts are too large for a gmon.out");

  gmon::Writer<raw_ostream> Out(OS, Layout.PointerSize, Layout.BigEndian);
  Out.histogram(Layout.Module.TextStart, Layout.Module.TextEnd, Scale,
                Samples.data(), Samples.size());
  const Symbol *Placeholder = M.File->symbols().named(ExternalCaller);
  uint64_t Elsewhere = Placeholder ? Placeholder->Address : 0;
  for (const CallSite &S : G.sites()) {
    if (&P.moduleOf(S.Callee) != &M || !P.symbolOf(S.Callee))
      continue;
    Out.arc(&P.moduleAt(S.From) == &M ? P.addressOf(S.From) : Elsewhere,
            P.symbolOf(S.Callee)->Address, S.Count);
  }
  return Error::success();
}

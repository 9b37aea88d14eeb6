//===- Arcs.cpp - Arcs as tab-separated lines -----------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Report.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;
using namespace mcount;

Error mcount::writeArcs(const CallGraph &G, const ReportOptions &,
                        raw_ostream &OS) {
  const Program &P = G.program();
  auto ByName = [&](FunctionId A, FunctionId B) {
    return P.name(A) < P.name(B);
  };
  std::vector<FunctionId> Callers;
  for (FunctionId F : seq(P.numFunctions()))
    if (!G.callees(F).empty())
      Callers.push_back(F);
  stable_sort(Callers, ByName);
  for (FunctionId F : Callers) {
    std::vector<Arc> Arcs = G.callees(F);
    stable_sort(Arcs, [&](const Arc &A, const Arc &B) {
      return ByName(A.Callee, B.Callee);
    });
    for (const Arc &A : Arcs)
      OS << P.name(F) << '\t' << P.name(A.Callee) << '\t' << A.Count << '\n';
  }
  return Error::success();
}

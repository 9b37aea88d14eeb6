//===- CheckProfile.cpp - What every profile must satisfy -----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CheckProfile.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

using namespace llvm;
using namespace mcount;

static void require(bool Condition) {
  if (!Condition)
    std::abort();
}

/// Checks the records of \p P, and returns the sum of their counts.
static uint64_t checkRecords(const Profile &P) {
  uint64_t Total = 0;
  auto Check = [&](uint64_t Count, std::initializer_list<Place> Places) {
    require(Count);
    Total = SaturatingAdd(Total, Count);
    for (Place At : Places)
      require(format::moduleOf(At) <= P.Modules.size());
  };
  for (const Call &C : concat<const Call>(P.Calls, P.RoundedCalls))
    Check(C.Count, {C.From, C.To});
  for (const TailCall &T : P.TailCalls)
    Check(T.Count, {T.From, T.Via, T.To});
  for (const Sample &S : P.Samples) {
    Check(S.Count, {S.At});
    require(S.Width && std::isfinite(S.Value) && S.Value >= 0);
  }
  return Total;
}

void mcount::checkProfile(Expected<Profile> Read) {
  if (!Read)
    return require(!toString(Read.takeError()).empty());
  uint64_t Total = checkRecords(*Read);
  ProfileSum Twice;
  cantFail(Twice.add(*Read));
  require(!Twice.add(*Read));
  require(checkRecords(Twice.take()) == SaturatingAdd(Total, Total));
}

//===- TailCalls.cpp - Gives tail calls to their true caller --------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// See format::RecordKind::TailCall for the rule.
///
//===----------------------------------------------------------------------===//

#include "Analysis/Attribution.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace mcount;

static uint32_t hashOf(StringRef Name) {
  return format::hashName(Name.data(), Name.size());
}

using HashedFunction = std::pair<uint32_t, FunctionId>;

/// The functions that might have been entered, sorted by the hash of each name.
static std::vector<HashedFunction> hashNames(const Program &P) {
  std::vector<HashedFunction> Hashes;
  for (const Module &M : P.modules()) {
    if (!M.File || !M.HasCalls)
      continue;
    for (const Symbol &S : M.symbols())
      Hashes.emplace_back(hashOf(S.Name), M.FirstFunction + S.Owner);
    for (auto [Name, Index] : M.File->symbols().Aliases)
      Hashes.emplace_back(hashOf(Name), M.FirstFunction + Index);
  }
  // An ifunc's name is no symbol of the function that it chooses.
  DenseSet<uint64_t> Wanted;
  for (const TailCall &T : P.profile().TailCalls)
    Wanted.insert(T.Name);
  for (const Call &C : P.profile().Calls)
    if (C.Name && Wanted.contains(C.Name))
      Hashes.emplace_back(C.Name, P.functionAt(C.To));
  sort(Hashes);
  Hashes.erase(unique(Hashes), Hashes.end());
  return Hashes;
}

/// The functions to which \p T may have gone, the likeliest first.
static SmallVector<FunctionId> calleesOf(const TailCall &T, const Program &P,
                                         ArrayRef<HashedFunction> Hashes) {
  SmallVector<FunctionId> Callees;
  uint32_t Hash = T.Name;
  if (T.To) {
    Callees.push_back(P.functionAt(T.To));
    const Module &M = P.moduleAt(T.To);
    if (M.File && M.File->symbols().Imports.count(P.addressOf(T.To)))
      Hash = hashOf(M.File->symbols().Imports.at(P.addressOf(T.To)));
  }
  for (const auto *I = lower_bound(Hashes, HashedFunction(Hash, 0));
       Hash && I != Hashes.end() && I->first == Hash; ++I)
    Callees.push_back(I->second);
  return Callees;
}

void mcount::moveTailCalls(const Program &P, std::vector<CallSite> &Sites) {
  if (P.profile().TailCalls.empty())
    return;
  std::vector<HashedFunction> Hashes = hashNames(P);
  auto BySiteAndCallee = [](const CallSite &A, const CallSite &B) {
    return std::tie(A.From, A.Callee) < std::tie(B.From, B.Callee);
  };
  stable_sort(Sites, BySiteAndCallee);

  std::vector<CallSite> Moved;
  for (const TailCall &T : P.profile().TailCalls) {
    uint64_t Left = T.Count;
    for (FunctionId Callee : calleesOf(T, P, Hashes)) {
      CallSite Key = {T.From, 0, Callee, 0, CallSite::Exact};
      for (CallSite &Seen : make_range(std::equal_range(
               Sites.begin(), Sites.end(), Key, BySiteAndCallee))) {
        uint64_t Count = std::min(Left, Seen.Count);
        Left -= Count;
        Seen.Count -= Count;
        Moved.push_back(
            {T.Via, P.functionAt(T.Via), Callee, Count, CallSite::Tail});
      }
    }
  }
  append_range(Sites, Moved);
  erase_if(Sites, [](const CallSite &S) { return !S.Count; });
}

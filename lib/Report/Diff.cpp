//===- Diff.cpp - Compares two profiles -----------------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Notes.h"
#include "Report/Report.h"
#include "Report/Table.h"
#include "Report/Units.h"
#include "Support/Text.h"
#include <cmath>

using namespace llvm;
using namespace mcount;

constexpr size_t DefaultTop = 20;

namespace {

struct Figures {
  double Cost = 0;
  double Samples = 0;
  uint64_t Calls = 0;

  /// Of Cost, taking samples to arrive at random.
  double variance() const { return Samples ? Cost * Cost / Samples : 0; }
};

struct Change {
  StringRef Name;
  Figures Old, New;

  double cost() const { return New.Cost - Old.Cost; }
  uint64_t calls() const {
    return std::max(New.Calls, Old.Calls) - std::min(New.Calls, Old.Calls);
  }
  bool isNoise() const {
    return std::abs(cost()) <= 2 * std::sqrt(Old.variance() + New.variance());
  }
};

/// What identifies a function across builds: its library (none for the program
/// itself, which may have been renamed), its source file and its symbol.
using FunctionKey = std::tuple<StringRef, StringRef, StringRef>;

} // namespace

static void collect(const CallGraph &G, Figures Change::*Side,
                    std::map<FunctionKey, Change> &Changes) {
  const Program &P = G.program();
  for (FunctionId F : G.hottest()) {
    const Module &M = P.moduleOf(F);
    const Symbol *S = P.symbolOf(F);
    Change &C = Changes[{&M == &P.main() ? "" : M.Id.fileName(),
                         S ? S->File : "", S ? S->Name : ""}];
    C.Name = P.name(F);
    (C.*Side).Cost += G[F].Self;
    (C.*Side).Samples += G[F].Samples;
    (C.*Side).Calls += G[F].allCalls();
  }
}

static Table::Row rowFor(const Change &C, const Profile &P) {
  std::string Cost, Calls;
  if (C.cost())
    Cost = (C.isNoise() ? "~" : "") + std::string(C.cost() < 0 ? "-" : "+") +
           amount(P, std::abs(C.cost()));
  if (C.calls())
    Calls = (C.New.Calls < C.Old.Calls ? "-" : "+") + withCommas(C.calls());
  return {amount(P, C.New.Cost), Cost, withCommas(C.New.Calls), Calls,
          C.Name.str()};
}

Error mcount::writeDiff(const CallGraph &Base, const CallGraph &G,
                        const ReportOptions &Options, raw_ostream &OS) {
  const Profile &Old = Base.program().profile(), &New = G.program().profile();
  if (!Old.Event.empty() && !New.Event.empty() && Old.Event != New.Event)
    return createStringError("cannot compare a profile of " + New.Event +
                             " with one of " + Old.Event);

  std::map<FunctionKey, Change> ByFunction;
  collect(Base, &Change::Old, ByFunction);
  collect(G, &Change::New, ByFunction);
  std::vector<Change> Changes;
  for (const Change &C : make_second_range(ByFunction))
    if (C.cost() || C.calls())
      Changes.push_back(C);
  // Call counts are exact, so a change in them outranks noise in the cost.
  auto Rank = [](const Change &C) {
    double Cost = std::abs(C.cost());
    return std::tuple(C.isNoise() ? 0 : Cost, C.calls(), Cost);
  };
  stable_sort(Changes, [&](const Change &A, const Change &B) {
    return Rank(A) > Rank(B);
  });

  printWrapped(OS, "Before: " + headline(Base), Options.Columns);
  printWrapped(OS, "After:  " + headline(G), Options.Columns);
  OS << '\n';
  if (Changes.empty()) {
    OS << "No function changed.\n";
    return Error::success();
  }
  ArrayRef<Change> Shown =
      ArrayRef(Changes).take_front(Options.Top.value_or(DefaultTop));
  Table T({"Self", "Change", "Calls", "Change", "Function"});
  for (const Change &C : Shown)
    T.add(rowFor(C, New.Period ? New : Old));
  T.print(OS, Options.Columns);
  if (size_t More = Changes.size() - Shown.size())
    OS << "... and " << counted(More, "smaller change") << "; see --top=N\n";
  if (any_of(Shown, [](const Change &C) { return C.cost() && C.isNoise(); }))
    OS << "\n~ marks a change that sampling noise could explain.\n";
  return Error::success();
}

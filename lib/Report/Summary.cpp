//===- Summary.cpp - What a person wants first ----------------------------===//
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
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace mcount;

constexpr size_t DefaultTop = 10;
constexpr size_t CallersShown = 3;

static void printHeading(const CallGraph &G, size_t Columns, raw_ostream &OS) {
  const Program &P = G.program();
  printWrapped(OS, printable(P.main().Id.fileName()) + ": " + headline(G),
               Columns);
  std::string Source = "From " + printable(P.profileFiles().front());
  if (size_t More = P.profileFiles().size() - 1)
    Source += " and " + counted(More, "other profile");
  // Time is much the same on any CPU, but an event is not.
  if (!isTime(P.profile()) && !P.profile().Cpus.empty())
    Source += ", on " + printable(join(P.profile().Cpus, " and "));
  printWrapped(OS, Source, Columns);
}

/// The name of \p F, and its library if that is not plain.
static std::string label(const Program &P, FunctionId F) {
  const Module &M = P.moduleOf(F);
  std::string Name = P.name(F).str();
  if (&M != &P.main() && P.symbolOf(F))
    Name += " [" + printable(M.Id.fileName()) + "]";
  return Name;
}

static void printHottest(const CallGraph &G, const ReportOptions &Options,
                         raw_ostream &OS) {
  const Program &P = G.program();
  bool HasCosts = G.totalSamples();
  auto Row = [&](Table::Row Costs, std::string Calls, std::string Name) {
    Costs.resize(HasCosts ? 3 : 0);
    Costs.push_back(std::move(Calls));
    Costs.push_back(std::move(Name));
    return Costs;
  };
  auto Share = [&](double Cost) {
    return Fixed{percent(Cost, G.totalCost()), 1}.str() + "%";
  };

  std::vector<FunctionId> Hottest = G.hottest();
  erase_if(Hottest,
           [&](FunctionId F) { return !G[F].Samples && !G[F].allCalls(); });
  if (Hottest.empty())
    return;
  size_t Shown = std::min(Hottest.size(), Options.Top.value_or(DefaultTop));
  Table T(Row({"Self", "Self%", "Total%"}, "Calls", "Function"));
  for (FunctionId F : ArrayRef(Hottest).take_front(Shown)) {
    const Node &N = G[F];
    T.add(Row({amount(P.profile(), N.Self), Share(N.Self), Share(N.total())},
              N.allCalls() ? withCommas(N.allCalls()) : "-", label(P, F)));

    std::vector<Arc> Callers = G.callers(F);
    stable_sort(Callers,
                [](const Arc &A, const Arc &B) { return A.Count > B.Count; });
    uint64_t Rest = N.allCalls();
    for (auto [I, A] : enumerate(Callers)) {
      if (I + 1 == CallersShown && Callers.size() > CallersShown) {
        T.add(Row({}, withCommas(Rest),
                  "  from " + counted(Callers.size() - I, "other function")));
        break;
      }
      T.add(Row({}, withCommas(A.Count), "  from " + label(P, A.Caller)));
      Rest -= A.Count;
    }
  }
  OS << '\n';
  T.print(OS, Options.Columns);
  if (size_t More = Hottest.size() - Shown)
    printWrapped(OS,
                 "... and " + counted(More, "more function") +
                     "; see --top=N, -p, -q or --format=html",
                 Options.Columns);
}

Error mcount::writeSummary(const CallGraph &G, const ReportOptions &Options,
                           raw_ostream &OS) {
  printHeading(G, Options.Columns, OS);
  printHottest(G, Options, OS);
  std::vector<Note> Notes = notesOn(G);
  if (!Notes.empty())
    OS << '\n';
  for (const Note &N : Notes)
    printWrapped(OS, (N.IsWarning ? "Warning: " : "Note: ") + N.Text + ".",
                 Options.Columns);
  return Error::success();
}

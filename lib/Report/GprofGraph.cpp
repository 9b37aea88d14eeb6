//===- GprofGraph.cpp - gprof's call graph --------------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Other tools parse this layout, down to its form feeds and its dashes.
///
//===----------------------------------------------------------------------===//

#include "Report/Report.h"
#include "Report/SourceLines.h"
#include "Report/Units.h"
#include "Support/Progress.h"
#include "Support/Text.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace mcount;

constexpr char Explanation[] = R"(
 Each entry is about the function on its numbered line. The lines above that
 are its callers, and the lines below are its callees.

 % time    The function's share of the whole cost, with its callees'.
 self      The cost of its own code. For a caller or callee: the part of the
           callee's self cost that these calls account for.
 children  The same for all that it calls. This is an estimate: it takes every
           call to a function to cost the same.
 called    Calls from other functions + calls from itself. For a caller or
           callee: these calls / all the callee's calls from other functions.

 Functions that call each other form a cycle, which passes its cost to outside
 callers as a whole. <spontaneous> means that no caller was recorded.
)";

namespace {

/// A caller's or a callee's line.
struct Neighbour {
  Arc A;
  Cost Share;
  bool IsRecursive;
  /// For a caller, by line: the line of the call.
  std::string Label;
};

class GraphListing {
public:
  GraphListing(const CallGraph &G, const ReportOptions &Options,
               raw_ostream &OS)
      : G(G), P(G.program()), Options(Options), OS(OS), Unit(P.profile()) {}

  Error select();
  void print();

private:
  /// Entries are functions and, after the last of those, cycles.
  using Entry = uint32_t;

  const Cycle *asCycle(Entry E) const {
    return E < P.numFunctions() ? nullptr : &G.cycles()[E - P.numFunctions()];
  }
  std::string cycleName(Entry E) const {
    return "<cycle " + utostr(CycleNumbers[E - P.numFunctions()]);
  }

  void number();
  void findCallLines();
  void printCosts(const Cost &C);
  void printCalls(uint64_t Calls, uint64_t Recursive);
  void printName(FunctionId F, StringRef Label = "");
  void printPrimary(Entry E, const Cost &C, uint64_t Calls, uint64_t Recursive);
  void printNeighbours(FunctionId F, bool Callers);
  void printFunction(FunctionId F);
  void printCycle(Entry E);
  void printIndex();

  const CallGraph &G;
  const Program &P;
  const ReportOptions &Options;
  raw_ostream &OS;
  GprofUnit Unit;

  std::vector<bool> Selected;
  /// The whole cost, less that of the hook, which gprof leaves out.
  double Total = 0;
  /// The entries by falling cost, and the place of each in that order, from 1.
  std::vector<Entry> Order;
  std::vector<uint32_t> Index;
  std::vector<uint32_t> CycleNumbers;
  /// By line: the callers of each function.
  std::vector<std::vector<Neighbour>> CallLines;
  std::vector<Neighbour> Scratch;
};

} // namespace

/// A function that is included brings along all that it calls.
Error GraphListing::select() {
  std::vector<bool> Excluded;
  if (Error E = namedBy(Options.Graph.Include, P).moveInto(Selected))
    return E;
  if (Error E = namedBy(Options.Graph.Exclude, P).moveInto(Excluded))
    return E;
  std::vector<FunctionId> Work;
  for (FunctionId F : seq(P.numFunctions())) {
    Selected[F] =
        !Excluded[F] &&
        (Selected[F] || (Options.Graph.Include.empty() && !P.isHook(F)));
    if (!P.isHook(F) || Selected[F])
      Total += G[F].Self;
    if (Selected[F])
      Work.push_back(F);
  }
  while (!Work.empty()) {
    FunctionId F = Work.back();
    Work.pop_back();
    for (const Arc &A : G.callees(F)) {
      if (!Selected[A.Callee] && !Excluded[A.Callee]) {
        Selected[A.Callee] = true;
        Work.push_back(A.Callee);
      }
    }
  }
  for (const Cycle &C : G.cycles())
    Selected.push_back(
        any_of(C.Members, [&](FunctionId F) { return Selected[F]; }));
  return Error::success();
}

void GraphListing::number() {
  struct Rank {
    double Total;
    bool IsCycle;
    uint64_t Calls;
    Entry E;
  };
  std::vector<Rank> Ranks;
  for (Entry E : seq<Entry>(Selected.size())) {
    if (const Cycle *C = asCycle(E))
      Ranks.push_back({C->total(), true, C->Calls, E});
    else if (G.isActive(E) || (Options.ShowUnused && P.isProfiled(E)))
      Ranks.push_back({P.isHook(E) && !Selected[E] ? -1 : G[E].total(), false,
                       G[E].Calls, E});
  }
  stable_sort(Ranks, [](const Rank &A, const Rank &B) {
    return std::tie(A.Total, A.IsCycle, A.Calls) >
           std::tie(B.Total, B.IsCycle, B.Calls);
  });
  Index.resize(Selected.size());
  CycleNumbers.resize(G.cycles().size());
  uint32_t Cycles = 0;
  for (const Rank &R : Ranks) {
    Order.push_back(R.E);
    Index[R.E] = Order.size();
    if (R.IsCycle)
      CycleNumbers[R.E - P.numFunctions()] = ++Cycles;
  }
}

void GraphListing::findCallLines() {
  CallLines.resize(P.numFunctions());
  Progress Bar("finding source lines", P.numFunctions());
  for (FunctionId F : seq(P.numFunctions())) {
    Bar.step();
    if (G.callees(F).empty())
      continue;
    for (const auto &[Line, Figures] : linesOf(G, F)) {
      for (auto [Callee, Count] : Figures.Calls) {
        Arc A = {F, Callee, Count};
        CallLines[Callee].push_back({A, G.share(A), G.isRecursive(A),
                                     lineLabel(P, F, Line, Figures.At)});
      }
    }
  }
}

void GraphListing::printCosts(const Cost &C) {
  OS << ' ' << Fixed{C.Self / Unit.Size, 2, 7} << ' '
     << Fixed{C.Children / Unit.Size, 2, 7} << ' ';
}

void GraphListing::printCalls(uint64_t Calls, uint64_t Recursive) {
  if (Calls || Recursive)
    OS << Padded{Calls, 7};
  else
    OS.indent(7);
  if (Recursive)
    OS << '+' << Padded{Recursive, -7};
  else
    OS.indent(8);
}

void GraphListing::printName(FunctionId F, StringRef Label) {
  OS << (Label.empty() ? P.name(F) : Label);
  if (G[F].Cycle)
    OS << " <cycle " << CycleNumbers[G[F].Cycle - 1] << '>';
  OS << (Selected[F] ? " [" : " (") << Index[F]
     << (Selected[F] ? "]\n" : ")\n");
}

void GraphListing::printPrimary(Entry E, const Cost &C, uint64_t Calls,
                                uint64_t Recursive) {
  std::string Number = "[" + utostr(Index[E]) + "]";
  OS << left_justify(Number, 6) << ' '
     << Fixed{percent(C.total(), Total), 1, 5};
  printCosts(C);
  printCalls(Calls, Recursive);
  OS << ' ';
}

void GraphListing::printNeighbours(FunctionId F, bool Callers) {
  Scratch.clear();
  if (Callers && Options.ByLine)
    std::swap(Scratch, CallLines[F]);
  else
    for (const Arc &A : Callers ? G.callers(F) : G.callees(F))
      Scratch.push_back({A, G.share(A), G.isRecursive(A), ""});

  // The dearest stand nearest to the function's own line.
  auto Rank = [](const Neighbour &N) {
    return std::tuple(N.A.Caller != N.A.Callee, !N.IsRecursive, N.Share.total(),
                      N.A.Count, N.A.Caller, N.A.Callee, StringRef(N.Label));
  };
  std::sort(Scratch.begin(), Scratch.end(),
            [&](const Neighbour &A, const Neighbour &B) {
              return Callers ? Rank(A) < Rank(B) : Rank(B) < Rank(A);
            });
  for (const Neighbour &N : Scratch) {
    if (N.IsRecursive) {
      (OS.indent(29) << Padded{N.A.Count, 7}).indent(8);
    } else {
      OS.indent(12);
      printCosts(N.Share);
      OS << Padded{N.A.Count, 7} << '/'
         << Padded{G.outsideCalls(N.A.Callee), -7};
    }
    OS.indent(5);
    printName(Callers ? N.A.Caller : N.A.Callee, N.Label);
  }
}

void GraphListing::printFunction(FunctionId F) {
  if (G.callers(F).empty())
    OS.indent(49) << "<spontaneous>\n";
  printNeighbours(F, /*Callers=*/true);
  printPrimary(F, G[F], G[F].Calls, G[F].SelfCalls);
  printName(F, Options.ByLine ? lineLabel(P, F, firstLineOf(P, F), P.entryOf(F))
                              : "");
  printNeighbours(F, /*Callers=*/false);
}

void GraphListing::printCycle(Entry E) {
  const Cycle &C = *asCycle(E);
  printPrimary(E, C, C.Calls, C.InnerCalls);
  OS << cycleName(E) << " as a whole> [" << Index[E] << "]\n";
  std::vector<FunctionId> Members = C.Members;
  sort(Members,
       [&](FunctionId A, FunctionId B) { return Index[A] < Index[B]; });
  for (FunctionId F : Members) {
    OS.indent(12);
    printCosts(G[F]);
    OS << Padded{G[F].Calls, 7};
    if (G[F].SelfCalls)
      OS << '+' << Padded{G[F].SelfCalls, -7};
    OS.indent(G[F].SelfCalls ? 5 : 13);
    printName(F);
  }
}

void GraphListing::printIndex() {
  std::vector<std::pair<std::string, Entry>> Names;
  Names.reserve(Order.size());
  for (Entry E : Order)
    Names.emplace_back(asCycle(E) ? cycleName(E) + ">" : P.name(E).str(), E);
  sort(Names);
  OS << "\f\nIndex by function name\n\n";
  for (const auto &[Name, E] : Names) {
    std::string Number = utostr(Index[E]);
    OS << right_justify(Selected[E] ? "[" + Number + "]" : "(" + Number + ")",
                        6)
       << ' ' << Name << '\n';
  }
}

void GraphListing::print() {
  number();
  if (Options.ByLine)
    findCallLines();

  OS << (Options.Brief ? "\t\t\tCall graph\n\n\n"
                       : "\t\t     Call graph (explanation follows)\n\n\n")
     << "granularity: each sample hit covers 2 byte(s) ";
  if (Total)
    OS << "for " << Fixed{percent(P.profile().Period, Total), 2} << "% of "
       << Fixed{Total / Unit.Size, 2} << ' ' << Unit.Name;
  else
    OS << "no time propagated";
  OS << "\n\nindex % time    self  children    called     name\n";

  // Where the listing itself scrolls by, a progress line would garble it.
  Progress Bar("writing the call graph", Order.size());
  for (Entry E : Order) {
    if (!OS.is_displayed())
      Bar.step();
    if (!Selected[E])
      continue;
    if (asCycle(E))
      printCycle(E);
    else
      printFunction(E);
    OS << "-----------------------------------------------\n";
  }
  if (!Options.Brief)
    OS << Explanation;
  printIndex();
}

Error mcount::writeCallGraph(const CallGraph &G, const ReportOptions &Options,
                             raw_ostream &OS) {
  GraphListing Listing(G, Options, OS);
  if (Error E = Listing.select())
    return E;
  Listing.print();
  return Error::success();
}

Error mcount::writeGprof(const CallGraph &G, const ReportOptions &Options,
                         raw_ostream &OS) {
  if (Options.ShowFlat)
    if (Error E = writeFlatProfile(G, Options, OS))
      return E;
  if (Options.ShowFlat && Options.ShowGraph)
    OS << "\f\n";
  return Options.ShowGraph ? writeCallGraph(G, Options, OS) : Error::success();
}

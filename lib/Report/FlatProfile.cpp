//===- FlatProfile.cpp - gprof's flat profile -----------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Report.h"
#include "Report/SourceLines.h"
#include "Report/Units.h"
#include "Support/Progress.h"
#include "Support/Text.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace mcount;

constexpr char Explanation[] = R"(
 % time      This function's share of all that is listed.
 cumulative  Its self cost, plus that of the lines above it.
 self        The cost of its own code, from samples.
 calls       How often other functions called it; blank if none was counted.
 self/call   Its self cost, for each call.
 total/call  The same, with an estimate for the functions that it calls.
)";

namespace {

struct Row {
  double Self;
  uint64_t Calls;
  FunctionId Function;
  std::string Name;
};

} // namespace

static void addLineRows(const CallGraph &G, FunctionId F,
                        std::vector<Row> &Rows) {
  const Program &P = G.program();
  std::map<SourceLine, LineFigures> Lines = linesOf(G, F);
  SourceLine First = firstLineOf(P, F);
  Rows.push_back(
      {Lines[First].Cost, G[F].Calls, F, lineLabel(P, F, First, P.entryOf(F))});
  Lines.erase(First);
  for (const auto &[Line, Figures] : Lines)
    if (Figures.Cost)
      Rows.push_back({Figures.Cost, 0, F, lineLabel(P, F, Line, Figures.At)});
}

static Expected<std::vector<Row>> chooseRows(const CallGraph &G,
                                             const ReportOptions &Options) {
  const Program &P = G.program();
  std::vector<bool> Included, Excluded;
  if (Error E = namedBy(Options.Flat.Include, P).moveInto(Included))
    return E;
  if (Error E = namedBy(Options.Flat.Exclude, P).moveInto(Excluded))
    return E;

  std::vector<Row> Rows;
  Progress Bar("making the flat profile", P.numFunctions());
  for (FunctionId F : seq(P.numFunctions())) {
    Bar.step();
    // As in gprof, the hook shows only if it is asked for.
    if (Excluded[F] ||
        (!Included[F] && (!Options.Flat.Include.empty() || P.isHook(F))))
      continue;
    if (!G[F].Self && !G[F].Calls && !(Options.ShowUnused && P.isProfiled(F)))
      continue;
    if (Options.ByLine)
      addLineRows(G, F, Rows);
    else
      Rows.push_back({G[F].Self, G[F].Calls, F, P.name(F).str()});
  }
  if (!Options.ShowUnused)
    erase_if(Rows, [](const Row &R) { return !R.Self && !R.Calls; });
  stable_sort(Rows, [](const Row &A, const Row &B) {
    return std::tie(B.Self, B.Calls, A.Name) <
           std::tie(A.Self, A.Calls, B.Name);
  });
  return Rows;
}

/// The prefix, and its factor, that suits costs per call of up to \p Largest.
static std::pair<StringRef, double> prefixFor(double Largest) {
  static constexpr StringLiteral Prefixes[] = {"T", "G", "M", "K", " ",
                                               "m", "u", "n", "p"};
  double Factor = 1e-12;
  for (StringRef Prefix : Prefixes) {
    if (Largest * Factor >= 1)
      return {Prefix, Factor};
    Factor *= 1000;
  }
  return {" ", 1};
}

Error mcount::writeFlatProfile(const CallGraph &G, const ReportOptions &Options,
                               raw_ostream &OS) {
  Expected<std::vector<Row>> Rows = chooseRows(G, Options);
  if (!Rows)
    return Rows.takeError();
  const Profile &P = G.program().profile();
  GprofUnit Unit(P);
  auto PerCall = [&](double Cost, const Row &R) {
    return Cost / Unit.Size / static_cast<double>(R.Calls);
  };
  double Listed = 0, Largest = 0;
  for (const Row &R : *Rows) {
    Listed += R.Self;
    if (R.Calls)
      Largest = std::max(Largest, PerCall(G[R.Function].total(), R));
  }
  auto [Prefix, Factor] = prefixFor(Largest);

  OS << "Flat profile:\n\nEach sample counts as "
     << llvm::format("%g ", P.Period / Unit.Size) << Unit.Name << ".\n";
  if (!Listed)
    OS << " no time accumulated\n\n";
  std::string PerCallUnit = Prefix.str() + Unit.Letter + "/call";
  OS << "  %   cumulative   self              self     total           \n"
     << llvm::format(" time  %8s  %8s    calls %8s %8s  name    \n",
                     Unit.Name.c_str(), Unit.Name.c_str(), PerCallUnit.c_str(),
                     PerCallUnit.c_str());
  double Cumulative = 0;
  for (const Row &R : *Rows) {
    Cumulative += R.Self;
    OS << Fixed{percent(R.Self, Listed), 2, 6} << ' '
       << Fixed{Cumulative / Unit.Size, 2, 9} << ' '
       << Fixed{R.Self / Unit.Size, 2, 8} << ' ';
    if (R.Calls)
      OS << Padded{R.Calls, 8} << ' '
         << Fixed{PerCall(G[R.Function].Self, R) * Factor, 2, 8} << ' '
         << Fixed{PerCall(G[R.Function].total(), R) * Factor, 2, 8};
    else
      OS.indent(26);
    OS << "  " << R.Name << '\n';
  }
  if (!Options.Brief)
    OS << Explanation;
  return Error::success();
}

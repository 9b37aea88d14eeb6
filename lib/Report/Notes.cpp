//===- Notes.cpp - What a reader should know about a profile --------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Notes.h"
#include "Report/Units.h"
#include "Support/Text.h"
#include <cmath>

using namespace llvm;
using namespace mcount;

/// With fewer samples, even a function with half of them is not known to 15%.
constexpr double EnoughSamples = 100;

static std::string samplesIn(const CallGraph &G) {
  return counted(wholeNumber(G.totalSamples()), "sample");
}

std::string mcount::headline(const CallGraph &G) {
  const Profile &P = G.program().profile();
  std::string Cost = "no samples of " + eventName(P);
  if (G.totalSamples())
    Cost = amount(P, G.totalCost()) + (isTime(P) ? " of " : " ") +
           eventName(P) + " in " + samplesIn(G);
  return Cost + "; " + counted(G.totalCalls(), "call");
}

static void noteLosses(const Profile &P, std::vector<Note> &Notes) {
  static constexpr std::pair<StringLiteral, StringLiteral> Texts[] = {
      {"call", "could not be recorded, so some counts are too low"},
      {"sample", "could not be placed, as when a thread blocks the sampling "
                 "signal"},
      {"thread", "could not be sampled: the kernel refused a timer or a "
                 "counter"},
      {"record", "did not reach the file, which could not grow"}};
  static_assert(std::size(Texts) == format::NumLosses);
  for (auto [Count, Text] : zip(P.Losses, Texts))
    if (Count)
      Notes.push_back(
          {true, counted(Count, Text.first) + " " + Text.second.str()});
}

static void noteModules(const CallGraph &G, std::vector<Note> &Notes) {
  for (const Module &M : G.program().modules().drop_front()) {
    FunctionId Rest = M.unnamedCode();
    std::string Shown = "shown as " + G.program().name(Rest).str();
    if (!M.Problem.empty() && (M.HasCalls || G[Rest].Samples) &&
        M.Id.Path.find('/') != std::string::npos)
      Notes.push_back({M.HasCalls, printable(M.Problem) +
                                       ", so its functions are " + Shown +
                                       "; see --sysroot and --search-dir"});
    else if (G[Rest].allCalls())
      Notes.push_back({true, "'" + printable(M.Id.Path) +
                                 "' lacks symbols for functions that were "
                                 "called, " +
                                 Shown +
                                 "; use the unstripped file, or give the "
                                 "folder of its debug file with --search-dir"});
  }
}

static StringRef whyNoCalls(const Program &P) {
  const Profile &Records = P.profile();
  if (Records.FromGlibc && !P.main().File->symbols().HasHook)
    return "the program was linked with -pg but not compiled with it";
  if (Records.FromGlibc)
    return "glibc does not count the call to main, so either all else was "
           "inlined, or the compiler's -pg is wrong for this target (build "
           "with 'mcount-cc -pg')";
  if (Records.Unfinished)
    return "the process had not yet called a function compiled with -pg";
  return "no function compiled with -pg ran while counting was on; -pg is "
         "needed when compiling as well as when linking";
}

static void noteSampling(const CallGraph &G, std::vector<Note> &Notes) {
  const Profile &P = G.program().profile();
  std::string Finer = P.FromGlibc ? ""
                      : P.Event == format::DefaultEvent
                          ? " or raise MCOUNT_RATE"
                          : " or lower MCOUNT_PERIOD";
  std::string Advice = "; run longer, merge several runs" + Finer;
  if (!P.Period) {
    Notes.push_back({false, "nothing was sampled: sampling was off, or " +
                                eventName(P) + " could not be counted"});
  } else if (!G.totalSamples()) {
    Notes.push_back(
        {false, "no sample was taken: one falls due after " +
                    amount(P, P.Period) + (isTime(P) ? " of " : " ") +
                    eventName(P) + ", and waiting does not count" +
                    (P.FromGlibc ? ", nor do shared libraries" : "") + Advice});
  } else if (G.totalSamples() < EnoughSamples) {
    Notes.push_back({false, "with only " + samplesIn(G) + ", the " +
                                (isTime(P) ? "times" : "event counts") +
                                " are too thin to trust" + Advice});
  }

  auto CpuTime = static_cast<double>(P.CpuTime);
  if (isTime(P) && P.Period && CpuTime > EnoughSamples * P.Period &&
      G.totalCost() < 0.9 * CpuTime)
    Notes.push_back(
        {false, "the samples cover " +
                    Fixed{percent(G.totalCost(), CpuTime), 0}.str() +
                    "% of the " + amount(P, CpuTime) +
                    " of CPU time that the program used"});
}

std::vector<Note> mcount::notesOn(const CallGraph &G) {
  const Profile &P = G.program().profile();
  std::vector<Note> Notes;
  noteLosses(P, Notes);
  noteModules(G, Notes);
  if (!G.totalCalls())
    Notes.push_back(
        {true, "no calls were counted: " + whyNoCalls(G.program()).str()});
  if (P.Unfinished)
    Notes.push_back(
        {false,
         (P.Processes == 1 ? "the process"
                           : withCommas(P.Unfinished) + " of " +
                                 withCommas(P.Processes) + " processes") +
             " had not exited normally (still running, killed or "
             "replaced by exec); this is the profile up to that point"});
  noteSampling(G, Notes);
  if (G.totalSamples() && G.totalCalls())
    Notes.push_back({false, "Total is an estimate from call counts: it takes "
                            "every call to a function to cost the same"});
  return Notes;
}

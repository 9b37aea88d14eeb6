//===- ExecutionCounts.cpp - How often instructions ran -------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Feedback/ExecutionCounts.h"
#include "Feedback/ControlFlow.h"
#include "Feedback/FlowSolver.h"
#include "Support/Progress.h"
#include "Support/Text.h"
#include "llvm/ADT/DenseSet.h"
#include <numeric>
#include <random>

using namespace llvm;
using namespace mcount;

/// So many samples prove that a block ran.
constexpr double TellingSamples = 3;
/// How many samples of its own a function needs for its speed to weigh as much
/// as the program's.
constexpr double PriorSamples = 20;
/// The cost of an instruction in nanoseconds or cycles, until more is known.
constexpr double DefaultInsnCost = 0.4;

// The rest were fitted to the instruction counts of Lua and SQLite under
// callgrind.

/// A block gives one estimate for each so many instructions, up to a limit.
constexpr size_t PartSize = 6, MaxParts = 4;
/// An instruction is stalled if it has this many times its neighbours' samples.
constexpr double StallFactor = 8;
/// The spread in the cost of code, as the deviation of its logarithm.
constexpr double CostSpread = 0.4;
/// Most code is faster than the mean, which stalls draw out.
constexpr double MedianOverMean = 1.2;
/// A block that runs at all does so this much more often than the mean of all
/// in its function. That guess weighs as much as GuessSamples samples.
constexpr double GuessOverMean = 3, GuessSamples = 0.3;
/// How many solutions are averaged, unless the function has more blocks than
/// can be solved quickly.
constexpr unsigned UsualRounds = 4, QuickBlocks = 1500;

namespace {

/// Some instructions in a row, and their samples.
struct Stretch {
  double Size = 0;
  double Samples = 0;
};

struct Evidence {
  std::optional<uint64_t> Exact;
  Stretch Whole;
  SmallVector<Stretch, 1> Parts;
};

/// Samples, and the number of instructions that ran to cause them.
struct Speed {
  double Samples = 0;
  double Insns = 0;

  /// Instructions for each sample, drawn toward \p Prior where there is little
  /// to go by.
  double insnsPerSample(double Prior) const {
    return (Insns + PriorSamples * Prior) / (Samples + PriorSamples);
  }
};

class FunctionModel {
public:
  FunctionModel(const CallGraph &G, FunctionCounts &Result,
                BlockFinder &Finder);

  /// Adds the blocks with exact counts to \p S.
  void measure(Speed &S) const;
  void solve(double ProgramSpeed);

private:
  Evidence &evidenceAt(size_t Position) { return Known[BlockOf[Position]]; }
  void addCalls();
  bool countsItsCalls(FunctionId Callee) const;
  std::vector<BlockWeight> weigh(double InsnsPerSample,
                                 std::minstd_rand &Random) const;
  void addSamples();

  const CallGraph &G;
  const Program &P;
  FunctionCounts &Result;
  std::vector<Block> Blocks;
  std::vector<Evidence> Known;
  std::vector<uint32_t> BlockOf;
  /// The positions and counts of calls that may be skipped.
  std::vector<std::pair<size_t, uint64_t>> Skippable;
};

} // namespace

FunctionModel::FunctionModel(const CallGraph &G, FunctionCounts &Result,
                             BlockFinder &Finder)
    : G(G), P(G.program()), Result(Result),
      Blocks(Finder.find(P.moduleOf(Result.Function), Result.Code)),
      Known(Blocks.size()) {
  for (auto [N, B] : enumerate(Blocks))
    BlockOf.insert(BlockOf.end(), B.Code.size(), N);
  addSamples();
  addCalls();
}

/// An instruction that waits for memory takes the samples of a hundred others.
static void dampStalls(MutableArrayRef<double> Samples) {
  double Sum = std::accumulate(Samples.begin(), Samples.end(), 0.0);
  for (double &S : Samples) {
    double Others = (Sum - S + 1) / std::max<double>(Samples.size() - 1, 1);
    double Limit = std::max(1.0, StallFactor * Others);
    if (S > Limit)
      S = std::sqrt(Limit * S);
  }
}

void FunctionModel::addSamples() {
  std::vector<double> Samples(Result.Code.size());
  for (const Hit &H : G.hitsOf(Result.Function))
    if (std::optional<size_t> At = findInsn(Result.Code, P.addressOf(H.At)))
      Samples[*At] += H.Value ? H.Value / P.profile().Period : 0;
  MutableArrayRef<double> Rest = Samples;
  for (auto [B, E] : zip(Blocks, Known)) {
    MutableArrayRef<double> Own = Rest.take_front(B.Code.size());
    Rest = Rest.drop_front(Own.size());
    dampStalls(Own);
    E.Parts.resize(
        std::min<size_t>(divideCeil(Own.size(), PartSize), MaxParts));
    for (auto [I, S] : enumerate(Own)) {
      for (Stretch *Part :
           {&E.Whole, &E.Parts[I * E.Parts.size() / Own.size()]}) {
        Part->Size += 1;
        Part->Samples += S;
      }
    }
  }
}

/// Whether a call to \p Callee would have been counted. One that left no trace
/// at all is taken to be profiled if it was compiled with debug information.
bool FunctionModel::countsItsCalls(FunctionId Callee) const {
  if (G[Callee].allCalls())
    return true;
  return !G.isActive(Callee) && P.isProfiled(Callee) && !P.isHook(Callee) &&
         !P.frames(P.entryOf(Callee)).empty();
}

void FunctionModel::addCalls() {
  ArrayRef<Insn> Code = Result.Code;
  const Module &M = P.moduleOf(Result.Function);
  std::vector<uint64_t> Made(Code.size());
  DenseSet<FunctionId> Unplaced;
  for (const CallSite &S : pinpoint(P, G.sitesOf(Result.Function), Code)) {
    std::optional<size_t> At = findInsn(Code, P.addressOf(S.From));
    if (!At || S.Kind != CallSite::Exact) {
      Unplaced.insert(S.Callee);
      continue;
    }
    if (*At && Code[*At - 1].HasDelaySlot)
      --*At;
    // A signal handler seems to be called from anywhere.
    if (!S.Count || Code[*At].Kind == Insn::Plain)
      continue;
    Result.Calls.push_back({*At, S.Callee, S.Count});
    Made[*At] = SaturatingAdd(Made[*At], S.Count);
  }

  for (auto [N, I] : enumerate(Code)) {
    if (I.Kind == Insn::Plain)
      continue;
    FunctionId Callee = P.functionAt(I.Target ? P.placeOf(M, I.Target) : 0);
    bool KnownIdle = I.Kind == Insn::Call && I.Target != I.returnAddress() &&
                     !Unplaced.contains(Callee) && countsItsCalls(Callee);
    if (!Made[N] && !KnownIdle)
      continue;
    // A call under a condition says little about its block.
    if (I.MayBeSkipped)
      Skippable.emplace_back(N, Made[N]);
    else if (I.Kind == Insn::Call || I.Kind == Insn::Jump)
      evidenceAt(N).Exact = std::max(evidenceAt(N).Exact.value_or(0), Made[N]);
  }
  if (uint64_t Calls = G[Result.Function].allCalls())
    Known.front().Exact = Calls;
  // Samples prove that a block ran, so its callee was not profiled after all.
  for (Evidence &E : Known)
    if (E.Exact == 0U && E.Whole.Samples >= TellingSamples)
      E.Exact.reset();
}

void FunctionModel::measure(Speed &S) const {
  for (const Evidence &E : Known) {
    if (E.Exact) {
      S.Samples += E.Whole.Samples;
      S.Insns += E.Whole.Size * static_cast<double>(*E.Exact);
    }
  }
}

std::vector<BlockWeight> FunctionModel::weigh(double InsnsPerSample,
                                              std::minstd_rand &Random) const {
  // What to expect of a block before looking at its own samples.
  Stretch All;
  for (const Evidence &E : Known) {
    All.Size += E.Whole.Size;
    All.Samples += E.Whole.Samples;
  }
  double Guess =
      std::max({1.0, static_cast<double>(G[Result.Function].allCalls()),
                GuessOverMean * All.Samples * InsnsPerSample / All.Size});

  std::vector<BlockWeight> Weights;
  for (const Evidence &E : Known) {
    BlockWeight &W = Weights.emplace_back();
    W.Exact = E.Exact;
    W.Ran = E.Whole.Samples;
    if (E.Exact)
      continue;
    for (const Stretch &Part : E.Parts) {
      double Exposure = InsnsPerSample ? Part.Size / InsnsPerSample : 0;
      double Samples =
          std::gamma_distribution<>(Part.Samples + GuessSamples)(Random) *
          std::lognormal_distribution<>(0, CostSpread)(Random);
      W.Estimates.push_back(
          wholeNumber(Samples / (Exposure + GuessSamples / Guess)));
    }
  }
  return Weights;
}

void FunctionModel::solve(double ProgramSpeed) {
  Speed Own;
  measure(Own);
  double InsnsPerSample = MedianOverMean * Own.insnsPerSample(ProgramSpeed);
  // One solution is an extreme, with many blocks at 0. The mean of several,
  // each for counts drawn from what the samples allow, is not. The seed is
  // fixed.
  std::minstd_rand Random; // NOLINT(bugprone-random-generator-seed)
  unsigned Rounds = Blocks.size() > QuickBlocks ? 1 : UsualRounds;
  std::vector<uint64_t> Counts(Blocks.size());
  for (unsigned Round = 0; Round != Rounds; ++Round)
    for (auto [Sum, Count] :
         zip(Counts, solveFlow(Blocks, weigh(InsnsPerSample, Random))))
      Sum = SaturatingAdd(Sum, Count);
  for (uint64_t &Count : Counts)
    Count = divideCeil(Count, Rounds);
  for (uint32_t N : BlockOf)
    Result.Counts.push_back(Counts[N]);
  for (auto [Position, Count] : Skippable)
    Result.Counts[Position] = Count;
}

std::vector<FunctionCounts>
mcount::estimateCounts(const CallGraph &G, ArrayRef<FunctionId> Functions) {
  const Program &P = G.program();
  std::vector<FunctionCounts> Results;
  for (FunctionId F : Functions)
    if (std::vector<Insn> Code = P.code(F); !Code.empty())
      Results.push_back({F, std::move(Code), {}, {}});

  BlockFinder Finder(P);
  std::vector<FunctionModel> Models;
  Speed Overall;
  for (FunctionCounts &Result : Results)
    Models.emplace_back(G, Result, Finder).measure(Overall);
  // The default can be far off, as under an emulator, so it soon gives way.
  double InsnsPerSample =
      Overall.Samples >= PriorSamples
          ? Overall.Insns / Overall.Samples
          : Overall.insnsPerSample(P.profile().Period / DefaultInsnCost);
  Progress Bar("estimating execution counts", Models.size());
  for (FunctionModel &Model : Models) {
    Model.solve(InsnsPerSample);
    Bar.step();
  }
  return Results;
}

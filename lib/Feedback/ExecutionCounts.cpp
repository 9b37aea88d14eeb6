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

using namespace llvm;
using namespace mcount;

/// With so many samples expected, finding none says that a block is cold.
constexpr double TellingSamples = 3;
/// So many samples make an estimate count double.
constexpr double FirmSamples = 10;
/// How many samples of its own a function needs for its speed to weigh as much
/// as the program's.
constexpr double PriorSamples = 20;
/// The cost of an instruction in nanoseconds or cycles, until more is known.
constexpr double DefaultInsnCost = 0.4;

namespace {

struct Evidence {
  std::optional<uint64_t> Exact;
  double Samples = 0;
  double Cost = 0;
  /// In instructions.
  double Size = 0;
};

/// A cost, and the number of instructions that ran up that cost.
struct Speed {
  double Cost = 0;
  double Insns = 0;

  void add(const Evidence &E, uint64_t Count) {
    Cost += E.Cost;
    Insns += E.Size * static_cast<double>(Count);
  }
  /// The cost of one instruction, drawn toward \p Prior where there is little
  /// to go by.
  double insnCost(double Prior, double Period) const {
    double PriorCost = PriorSamples * Period;
    return Period ? (Cost + PriorCost) / (Insns + PriorCost / Prior) : Prior;
  }
};

class FunctionModel {
public:
  FunctionModel(const CallGraph &G, FunctionCounts &Result,
                BlockFinder &Finder);

  /// Adds the blocks with exact counts to \p S.
  void measure(Speed &S) const;
  void solve(double ProgramInsnCost);

private:
  Evidence &evidenceAt(size_t Position) { return Known[BlockOf[Position]]; }
  void addCalls();
  bool countsItsCalls(FunctionId Callee) const;
  std::vector<BlockWeight> weigh(double InsnCost) const;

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
  for (auto [N, B] : enumerate(Blocks)) {
    BlockOf.insert(BlockOf.end(), B.Code.size(), N);
    Known[N].Size = static_cast<double>(B.Code.size());
  }
  for (const Hit &H : G.hitsOf(Result.Function)) {
    if (std::optional<size_t> At = findInsn(Result.Code, P.addressOf(H.At))) {
      evidenceAt(*At).Samples += H.Count;
      evidenceAt(*At).Cost += H.Value;
    }
  }
  addCalls();
}

/// Whether a call to \p Callee would have been counted. One that left no trace
/// at all is taken to be profiled if it was compiled with debug information.
bool FunctionModel::countsItsCalls(FunctionId Callee) const {
  if (G[Callee].allCalls())
    return true;
  return !G.isActive(Callee) && P.isProfiled(Callee) &&
         !isProfilingHook(P.linkageName(Callee)) &&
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
    if (E.Exact == 0U && E.Samples >= TellingSamples)
      E.Exact.reset();
}

void FunctionModel::measure(Speed &S) const {
  for (const Evidence &E : Known)
    if (E.Exact)
      S.add(E, *E.Exact);
}

std::vector<BlockWeight> FunctionModel::weigh(double InsnCost) const {
  // How often a block runs that is as hot as the function at large.
  double Typical = static_cast<double>(G[Result.Function].allCalls());
  for (const Evidence &E : Known)
    if (E.Samples >= FirmSamples)
      Typical = std::max(Typical, E.Cost / (E.Size * InsnCost) / 2);

  double Period = P.profile().Period;
  std::vector<BlockWeight> Weights;
  for (const Evidence &E : Known) {
    if (E.Exact)
      Weights.push_back({*E.Exact, BlockWeight::Exact});
    else if (!E.Size || !Period ||
             (E.Samples < TellingSamples &&
              Typical * E.Size * InsnCost < TellingSamples * Period))
      Weights.push_back({0, BlockWeight::Unknown});
    else
      Weights.push_back(
          {wholeNumber(E.Cost / (E.Size * InsnCost)),
           E.Samples < FirmSamples ? BlockWeight::Rough : BlockWeight::Firm});
  }
  return Weights;
}

void FunctionModel::solve(double ProgramInsnCost) {
  // Functions differ in speed. Each solution shows how many instructions this
  // one ran for its cost, and so improves the next.
  constexpr unsigned MaxRounds = 6;
  constexpr double Tolerance = 0.03;
  std::vector<uint64_t> Counts;
  double InsnCost = ProgramInsnCost;
  for (unsigned Round = 0; Round != MaxRounds; ++Round) {
    Counts = solveFlow(Blocks, weigh(InsnCost));
    Speed Own;
    for (auto [E, Count] : zip(Known, Counts))
      Own.add(E, Count);
    double Last = std::exchange(
        InsnCost, Own.insnCost(ProgramInsnCost, P.profile().Period));
    if (std::abs(InsnCost / Last - 1) < Tolerance)
      break;
  }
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
  double InsnCost = Overall.insnCost(DefaultInsnCost, P.profile().Period);
  Progress Bar("estimating execution counts", Models.size());
  for (FunctionModel &Model : Models) {
    Model.solve(InsnCost);
    Bar.step();
  }
  return Results;
}

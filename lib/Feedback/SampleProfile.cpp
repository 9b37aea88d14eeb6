//===- SampleProfile.cpp - A profile for -fprofile-sample-use -------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Feedback/SampleProfile.h"
#include "Feedback/SampleTree.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ProfileData/SampleProfWriter.h"

using namespace llvm;
using namespace mcount;

/// Whether the samples of \p P grow with the instructions run.
static bool measuresWork(const Profile &P) {
  StringRef Event = P.Event;
  return !P.Period || P.Unit == format::Unit::Nanoseconds ||
         ((Event.contains("cycles") || Event.starts_with("inst")) &&
          !Event.contains("stall"));
}

static Error serialize(SampleTree &Tree, sampleprof::ProfileSymbolList &Idle,
                       raw_ostream &OS) {
  // The writer goes back to fill in offsets, which a pipe does not allow.
  SmallString<0> Bytes;
  std::unique_ptr<raw_ostream> Buffer =
      std::make_unique<raw_svector_ostream>(Bytes);
  auto Writer = sampleprof::SampleProfileWriter::create(
      Buffer, sampleprof::SPF_Ext_Binary);
  if (!Writer)
    return errorCodeToError(Writer.getError());
  (*Writer)->setProfileSymbolList(&Idle);
  if (std::error_code EC = (*Writer)->write(Tree.profiles()))
    return errorCodeToError(EC);
  OS << Bytes;
  return Error::success();
}

Error mcount::writeSampleProfile(const CallGraph &G, raw_ostream &OS) {
  const Program &P = G.program();
  if (!measuresWork(P.profile()))
    return createStringError("samples of " + P.profile().Event +
                             " do not show how often code ran; profile CPU "
                             "time, cycles or instructions");
  if (auto Code = P.disassembler(P.main()); !Code)
    return Code.takeError();
  bool UseProbes = hasProbes(P.main());
  SampleTree::Samples::ProfileIsProbeBased = UseProbes;

  SampleTree Tree(P);
  // The compiler takes a function that is listed, but has no profile, for cold.
  sampleprof::ProfileSymbolList Idle;
  for (const Module &M : P.modules()) {
    if (!P.isProfiled(M) || hasProbes(M) != UseProbes)
      continue;
    std::vector<FunctionId> Active;
    for (FunctionId F : seq(M.FirstFunction, M.unnamedCode())) {
      if (!UseProbes && P.frames(P.entryOf(F)).empty())
        continue;
      if (G[F].Samples || G[F].allCalls() || !G.callees(F).empty())
        Active.push_back(F);
      else
        Idle.add(Tree.nameOf(F));
    }
    std::vector<FunctionCounts> Counts = estimateCounts(G, Active);
    if (!UseProbes)
      addLineCounts(P, Counts, Tree);
    else if (Error E = addProbeCounts(M, Counts, Tree))
      return E;
    for (const FunctionCounts &F : Counts) {
      auto Found = Tree.profiles().find(
          sampleprof::SampleContext(Tree.nameOf(F.Function)));
      if (Found != Tree.profiles().end())
        Found->second.addHeadSamples(F.Counts.front());
    }
  }
  if (Tree.profiles().empty())
    return createFileError(
        P.main().Id.Path,
        createStringError("no function that ran has debug information; build "
                          "with -g -fdebug-info-for-profiling"));
  // Some functions ran only as inlined copies.
  for (auto &[Hash, Samples] : Tree.profiles())
    if (!Samples.getHeadSamples())
      Samples.addHeadSamples(Samples.getHeadSamplesEstimate());
  return serialize(Tree, Idle, OS);
}

//===- SampleTree.cpp - Builds LLVM's sample profile ----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Feedback/SampleTree.h"

using namespace llvm;
using namespace mcount;

sampleprof::FunctionId SampleTree::intern(StringRef Name) {
  return sampleprof::FunctionId(
      Strings.save(Samples::getCanonicalFnName(Name)));
}

StringRef SampleTree::nameOf(FunctionId F) {
  StringRef &Name = Names[F];
  if (Name.empty()) {
    std::vector<SourceFrame> Frames = P.frames(P.entryOf(F));
    Name = intern(Frames.empty() || Frames.front().Function.empty()
                      ? P.linkageName(F)
                      : Frames.front().Function)
               .stringRef();
  }
  return Name;
}

SampleTree::Samples &SampleTree::top(StringRef Name) {
  return Profiles.create(sampleprof::SampleContext(intern(Name)));
}

SampleTree::Samples &SampleTree::inlined(Samples &Caller, Location At,
                                         StringRef Name) {
  sampleprof::FunctionId Id = intern(Name);
  Samples &Callee = Caller.functionSamplesAt(At)[Id];
  Callee.setFunction(Id);
  return Callee;
}

void SampleTree::addCall(Samples &Caller, Location At,
                         const FunctionCounts::Call &Call) {
  if (P.symbolOf(Call.Callee))
    Caller.addCalledTargetSamples(At.LineOffset, At.Discriminator,
                                  intern(nameOf(Call.Callee)), Call.Count);
}

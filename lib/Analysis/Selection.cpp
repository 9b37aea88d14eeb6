//===- Selection.cpp - Chooses functions by name or file ------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis/Selection.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace mcount;

static bool hasName(const Program &P, FunctionId F, StringRef Name) {
  StringRef Symbol = P.linkageName(F);
  if (Symbol == Name)
    return true;
  std::string Full, Short;
  return nonMicrosoftDemangle(Symbol, Full) &&
         (Full == Name ||
          (nonMicrosoftDemangle(Symbol, Short, /*CanHaveLeadingDot=*/true,
                                /*ParseParams=*/false) &&
           Short == Name));
}

static bool isInFile(const Program &P, FunctionId F, StringRef File) {
  auto Matches = [&](StringRef Path) {
    return Path.consume_back(File) && (Path.empty() || Path.ends_with("/"));
  };
  const Symbol *S = P.symbolOf(F);
  if (!S || Matches(S->File))
    return S;
  std::vector<SourceFrame> Frames = P.frames(P.entryOf(F));
  return !Frames.empty() && Matches(Frames.front().File);
}

Expected<std::vector<bool>> mcount::namedBy(ArrayRef<std::string> Specs,
                                            const Program &P) {
  std::vector<bool> Named(P.numFunctions());
  auto Mark = [&](StringRef File, StringRef Name) {
    bool Found = false;
    for (FunctionId F : seq(P.numFunctions()))
      if ((Name.empty() || hasName(P, F, Name)) &&
          (File.empty() || isInFile(P, F, File)))
        Named[F] = Found = true;
    return Found;
  };
  for (StringRef Spec : Specs) {
    // A name can hold dots and colons too, so it gets the first try.
    auto [File, Name] = Spec.split(':');
    if (Spec.empty() || !(Mark("", Spec) || Mark(File, Name)))
      return createStringError("no function or source file is called '" + Spec +
                               "'");
  }
  return Named;
}

Error mcount::deleteArcs(StringRef Arcs, const Program &P,
                         std::vector<CallSite> &Sites) {
  if (!Arcs.contains('/'))
    return createStringError("'" + Arcs + "' is not of the form FROM/TO");
  auto [From, To] = Arcs.split('/');
  std::vector<bool> Callers, Callees;
  if (Error E = namedBy(From.str(), P).moveInto(Callers))
    return E;
  if (Error E = namedBy(To.str(), P).moveInto(Callees))
    return E;
  erase_if(Sites, [&](const CallSite &S) {
    return Callers[S.Caller] && Callees[S.Callee];
  });
  return Error::success();
}

//===- SourceLines.cpp - Costs and calls by source line -------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/SourceLines.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace mcount;

SourceLine mcount::firstLineOf(const Program &P, FunctionId F) {
  std::vector<SourceFrame> Frames = P.frames(P.entryOf(F));
  if (Frames.empty())
    return {};
  SourceFrame &Outer = Frames.front();
  return {std::move(Outer.File),
          Outer.StartLine ? Outer.StartLine : Outer.Line};
}

std::map<SourceLine, LineFigures> mcount::linesOf(const CallGraph &G,
                                                  FunctionId F) {
  const Program &P = G.program();
  SourceLine First = firstLineOf(P, F);
  std::map<SourceLine, LineFigures> Lines;
  auto LineAt = [&](Place At, bool HasOwnLine) -> LineFigures & {
    std::vector<SourceFrame> Frames;
    if (HasOwnLine && !First.File.empty())
      Frames = P.frames(At);
    LineFigures &Figures =
        Frames.empty() || !Frames.front().Line
            ? Lines[First]
            : Lines[{std::move(Frames.front().File), Frames.front().Line}];
    Figures.At = std::min(Figures.At, At);
    return Figures;
  };
  for (const Hit &H : G.hitsOf(F))
    LineAt(H.At, true).Cost += H.Value;
  std::vector<CallSite> Sites = G.sitesOf(F);
  if (!First.File.empty() && any_of(Sites, [](const CallSite &S) {
        return S.Kind != CallSite::Exact;
      }))
    Sites = pinpoint(P, Sites, P.code(F));
  for (const CallSite &S : Sites) {
    uint64_t &Count = LineAt(S.From, S.Kind != CallSite::Tail).Calls[S.Callee];
    Count = SaturatingAdd(Count, S.Count);
  }
  return Lines;
}

std::string mcount::lineLabel(const Program &P, FunctionId F,
                              const SourceLine &L, Place At) {
  if (L.File.empty())
    return P.name(F).str();
  return (P.name(F) + " (" + printable(sys::path::filename(L.File)) + ":" +
          Twine(L.Line) + " @ " +
          utohexstr(P.addressOf(At), /*LowerCase=*/true) + ")")
      .str();
}

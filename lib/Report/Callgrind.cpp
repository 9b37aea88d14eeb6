//===- Callgrind.cpp - For KCachegrind and callgrind_annotate -------------===//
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
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace mcount;

namespace {

/// Gives a name as "(N) name" the first time and as "(N)" after that. A name
/// that itself starts with a parenthesis is thus never mistaken for a number.
class NameTable {
public:
  void print(raw_ostream &OS, StringRef Key, StringRef Name) {
    auto [Entry, IsNew] = Numbers.try_emplace(Name, Numbers.size() + 1);
    OS << Key << "=(" << Entry->second << ')';
    if (IsNew)
      OS << ' ' << (Name.empty() ? "???" : printable(Name));
    OS << '\n';
  }

private:
  StringMap<size_t> Numbers;
};

} // namespace

Error mcount::writeCallgrind(const CallGraph &G, const ReportOptions &,
                             raw_ostream &OS) {
  const Program &P = G.program();
  std::string Event = isTime(P.profile()) ? "Nanoseconds" : P.profile().Event;
  std::replace_if(Event.begin(), Event.end(), std::not_fn(isAlnum), '_');
  OS << "# callgrind format\nversion: 1\ncreator: mcount-report\ncmd: "
     << printable(P.main().Id.Path) << "\npositions: line\nevent: " << Event
     << " : " << eventName(P.profile()) << "\nevents: " << Event
     << "\nsummary: " << Fixed{G.totalCost(), 0} << '\n';

  std::vector<FunctionId> Order = G.hottest();
  std::vector<SourceLine> Starts(P.numFunctions());
  for (FunctionId F : Order) {
    Starts[F] = firstLineOf(P, F);
    // Readers tell static functions of one name apart by their files.
    if (const Symbol *S = P.symbolOf(F); S && Starts[F].File.empty())
      Starts[F].File = S->File;
  }

  NameTable Objects, Files, Functions;
  Progress Bar("finding source lines", Order.size());
  for (FunctionId F : Order) {
    Bar.step();
    OS << '\n';
    Objects.print(OS, "ob", P.moduleOf(F).Id.Path);
    Files.print(OS, "fl", Starts[F].File);
    Functions.print(OS, "fn", P.name(F));
    OS << Starts[F].Line << " 0\n";
    std::string File = Starts[F].File;
    for (const auto &[Line, Figures] : linesOf(G, F)) {
      if (!Line.File.empty() && Line.File != File)
        Files.print(OS, "fi", File = Line.File);
      if (Figures.Cost)
        OS << Line.Line << ' ' << Fixed{Figures.Cost, 0} << '\n';
      for (auto [Callee, Count] : Figures.Calls) {
        Objects.print(OS, "cob", P.moduleOf(Callee).Id.Path);
        if (Starts[Callee].File != File)
          Files.print(OS, "cfi", Starts[Callee].File);
        Functions.print(OS, "cfn", P.name(Callee));
        OS << "calls=" << Count << ' ' << Starts[Callee].Line << '\n'
           << Line.Line << ' ' << Fixed{G.share({F, Callee, Count}).total(), 0}
           << '\n';
      }
    }
  }
  return Error::success();
}

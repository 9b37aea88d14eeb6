//===- Html.cpp - One self-contained page ---------------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The page is Page/report.html with its style, its script and the profile put
/// in. The profile is JSON, and the script makes only text nodes from it.
///
//===----------------------------------------------------------------------===//

#include "Report/Json.h"
#include "Report/Notes.h"
#include "Report/Report.h"
#include "Report/SourceLines.h"
#include "Report/Units.h"
#include "Support/Progress.h"
#include "Support/Text.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace mcount;

constexpr char Page[] =
#include "Page.inc"
    ;

/// The lines shown on either side of one that has figures.
constexpr uint32_t ContextLines = 8;
constexpr size_t MaxLineWidth = 240;

namespace {

class SourceFiles {
public:
  /// Empty if the file cannot be read.
  ArrayRef<StringRef> lines(StringRef Path) {
    auto [Entry, IsNew] = Files.try_emplace(Path);
    File &F = Entry->second;
    if (IsNew && sys::fs::is_regular_file(Path))
      if (auto Buffer = MemoryBuffer::getFile(Path))
        (F.Text = std::move(*Buffer))->getBuffer().rtrim().split(F.Lines, '\n');
    return F.Lines;
  }

private:
  struct File {
    std::unique_ptr<MemoryBuffer> Text;
    SmallVector<StringRef, 0> Lines;
  };
  StringMap<File> Files;
};

} // namespace

static std::string displayLine(StringRef Line) {
  constexpr size_t TabWidth = 8;
  std::string Text;
  for (char C : Line.rtrim()) {
    if (C == '\t')
      Text.append(TabWidth - Text.size() % TabWidth, ' ');
    else
      Text += C;
  }
  return shorten(printable(Text), MaxLineWidth);
}

/// Writes [line, text, cost, calls made] for the lines of \p F worth seeing.
static void writeListing(const CallGraph &G, FunctionId F,
                         const SourceLine &First, ArrayRef<StringRef> Text,
                         json::OStream &J) {
  std::map<uint32_t, std::pair<double, uint64_t>> Lines;
  auto Show = [&](uint32_t Line) {
    for (uint32_t I = Line - std::min(Line - First.Line, ContextLines);
         I <= Line + ContextLines && I <= Text.size(); ++I) {
      Lines.try_emplace(I);
      // By convention, a brace in the first column ends the function.
      if (I >= Line && Text[I - 1].starts_with("}"))
        break;
    }
  };
  Show(First.Line);
  for (const auto &[Line, Figures] : linesOf(G, F)) {
    bool IsOwn = Line.File == First.File && Line.Line >= First.Line;
    uint32_t Number = IsOwn ? Line.Line : First.Line;
    Show(Number);
    Lines[Number].first += Figures.Cost;
    for (uint64_t Count : make_second_range(Figures.Calls))
      Lines[Number].second += Count;
  }
  for (const auto &[Line, Figures] : Lines)
    J.value(json::Array{Line,
                        Line <= Text.size() ? displayLine(Text[Line - 1]) : "",
                        Figures.first, Figures.second});
}

static void writeData(const CallGraph &G, raw_ostream &OS) {
  const Program &P = G.program();
  std::vector<FunctionId> Order = G.hottest();
  std::vector<uint32_t> Positions = positionsIn(Order, P);
  SourceFiles Sources;
  Progress Bar("annotating source", Order.size());

  json::OStream J(OS);
  auto WriteFunction = [&](FunctionId F) {
    SourceLine First = firstLineOf(P, F);
    J.value(P.name(F));
    J.value(&P.moduleOf(F) - P.modules().data());
    J.value(G[F].Self);
    J.value(std::round(G[F].total()));
    J.value(G[F].allCalls());
    J.value(printable(First.File));
    J.array([&] {
      if (First.Line)
        writeListing(G, F, First, Sources.lines(First.File), J);
    });
    Bar.step();
  };
  J.object([&] {
    writeJsonOverview(G, J);
    J.attribute("headline", headline(G));
    J.attributeArray("functions", [&] {
      for (FunctionId F : Order)
        J.array([&] { WriteFunction(F); });
    });
    // Four numbers for each arc.
    J.attributeArray("arcs", [&] {
      for (const Arc &A : G.arcs())
        for (uint64_t Value :
             {uint64_t{Positions[A.Caller]}, uint64_t{Positions[A.Callee]},
              A.Count, wholeNumber(G.share(A).total())})
          J.value(Value);
    });
  });
}

Error mcount::writeHtml(const CallGraph &G, const ReportOptions &,
                        raw_ostream &OS) {
  std::string Data;
  raw_string_ostream DataOS(Data);
  writeData(G, DataOS);

  auto [Head, Tail] = StringRef(Page).split("PROFILE_DATA");
  OS << Head;
  // Without a "<", no name can end the script element.
  for (char C : Data) {
    if (C == '<')
      OS << "\\u003c";
    else
      OS << C;
  }
  OS << Tail;
  return Error::success();
}

//===- Dot.cpp - The call graph for Graphviz ------------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Notes.h"
#include "Report/Report.h"
#include "Report/Units.h"
#include "Support/Text.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace mcount;

/// Graphviz takes minutes over thousands of nodes, and nobody reads the result.
constexpr size_t DefaultTop = 60;
constexpr size_t MaxNameWidth = 80;

/// \p Text as part of a quoted label, where Graphviz gives a meaning to
/// backslashes and to HTML's entities.
static std::string escape(StringRef Text) {
  std::string Result;
  for (char C : Text) {
    if (C == '"' || C == '\\')
      Result += '\\';
    Result += C;
    if (C == '&')
      Result += "amp;";
  }
  return Result;
}

Error mcount::writeDot(const CallGraph &G, const ReportOptions &Options,
                       raw_ostream &OS) {
  const Program &P = G.program();
  std::vector<FunctionId> Order = G.hottest();
  stable_sort(Order, [&](FunctionId A, FunctionId B) {
    return G[A].total() > G[B].total();
  });
  std::string Title = printable(P.main().Id.fileName()) + ": " + headline(G);
  if (size_t Top = Options.Top.value_or(DefaultTop); Order.size() > Top) {
    Title +=
        "; top " + withCommas(Top) + " of " + counted(Order.size(), "function");
    Order.resize(Top);
  }
  DenseSet<FunctionId> Shown(Order.begin(), Order.end());

  OS << "digraph profile {\n  label=\"" << escape(Title) << "\";\n"
     << "  labelloc=t; fontname=sans;\n"
     << "  node [shape=box, style=\"filled,rounded\", fontname=sans];\n"
     << "  edge [fontname=sans, fontsize=10, color=gray40];\n";
  auto Share = [&](double Cost) { return percent(Cost, G.totalCost()); };
  for (FunctionId F : Order) {
    const Node &N = G[F];
    OS << "  f" << F << " [label=\""
       << escape(shorten(P.name(F), MaxNameWidth));
    if (G.totalCost())
      OS << "\\n"
         << Fixed{Share(N.total()), 1} << "% total, " << Fixed{Share(N.Self), 1}
         << "% self";
    if (N.allCalls())
      OS << "\\n" << counted(N.allCalls(), "call");
    // Hue, saturation and value: the more self cost, the deeper the orange.
    OS << "\", fillcolor=\"0.07 " << Fixed{0.04 + Share(N.Self) * 0.008, 2}
       << " 1\"];\n";
  }
  for (FunctionId F : Order)
    for (const Arc &A : G.callees(F))
      if (Shown.contains(A.Callee))
        OS << "  f" << F << " -> f" << A.Callee << " [label=\" "
           << withCommas(A.Count)
           << "\", penwidth=" << Fixed{1 + Share(G.share(A).total()) / 25, 1}
           << (A.Count ? "" : ", style=dashed") << "];\n";
  OS << "}\n";
  return Error::success();
}

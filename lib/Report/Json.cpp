//===- Json.cpp - The profile as a JSON object ----------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Json.h"
#include "Report/Notes.h"
#include "Report/Report.h"
#include "Report/Units.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace mcount;

/// Raised when a key goes or changes its meaning.
constexpr int SchemaVersion = 1;

/// Writes an object on one line, for the sake of grep and of size.
static void compactObject(json::OStream &J,
                          function_ref<void(json::OStream &)> Attributes) {
  J.rawValue([&](raw_ostream &OS) {
    // A json::OStream flushes its stream, so give it one of its own.
    SmallString<256> Text;
    raw_svector_ostream TextOS(Text);
    json::OStream Line(TextOS);
    Line.object([&] { Attributes(Line); });
    OS << Text;
  });
}

template <typename Range>
static void writeStrings(json::OStream &J, StringRef Key, const Range &Texts) {
  J.attributeArray(Key, [&] {
    for (const std::string &Text : Texts)
      J.value(printable(Text));
  });
}

void mcount::writeJsonOverview(const CallGraph &G, json::OStream &J) {
  const Program &P = G.program();
  const Profile &Records = P.profile();
  J.attribute("version", SchemaVersion);
  J.attribute("program", printable(P.main().Id.Path));
  writeStrings(J, "profiles", P.profileFiles());
  J.attribute("processes", Records.Processes);
  J.attribute("unfinished", Records.Unfinished);
  J.attribute("event", printable(Records.Event));
  J.attribute("unit", isTime(Records) ? "nanoseconds" : "events");
  J.attribute("period", Records.Period);
  writeStrings(J, "cpus", Records.Cpus);
  J.attribute("cpu_time", Records.CpuTime);
  J.attribute("samples", G.totalSamples());
  J.attribute("cost", G.totalCost());
  J.attribute("calls", G.totalCalls());
  J.attributeObject("losses", [&] {
    J.attribute("lost_calls", Records.Losses[format::LostCalls]);
    J.attribute("lost_samples", Records.Losses[format::LostSamples]);
    J.attribute("unsampled_threads", Records.Losses[format::UnsampledThreads]);
    J.attribute("unsaved_records", Records.Losses[format::UnsavedRecords]);
  });
  J.attributeArray("notes", [&] {
    for (const Note &N : notesOn(G))
      J.value(N.Text);
  });
  J.attributeArray("modules", [&] {
    for (const Module &M : P.modules())
      compactObject(J, [&](json::OStream &Line) {
        Line.attribute("path", printable(M.Id.Path));
        Line.attribute("build_id", toHex(M.Id.BuildId, /*LowerCase=*/true));
      });
  });
}

std::vector<uint32_t> mcount::positionsIn(ArrayRef<FunctionId> Order,
                                          const Program &P) {
  std::vector<uint32_t> Positions(P.numFunctions());
  for (auto [I, F] : enumerate(Order))
    Positions[F] = I;
  return Positions;
}

static void writeFunction(const CallGraph &G, FunctionId F, json::OStream &J) {
  const Program &P = G.program();
  const Node &N = G[F];
  J.attribute("name", P.name(F));
  J.attribute("calls", N.allCalls());
  J.attribute("samples", N.Samples);
  J.attribute("self", N.Self);
  J.attribute("total", N.total());
  J.attribute("recursive_calls", N.SelfCalls);
  J.attribute("cycle", N.Cycle);
  J.attribute("module", &P.moduleOf(F) - P.modules().data());
  if (const Symbol *S = P.symbolOf(F)) {
    J.attribute("symbol", printable(S->Name));
    J.attribute("address", S->Address);
  }
}

Error mcount::writeJson(const CallGraph &G, const ReportOptions &,
                        raw_ostream &OS) {
  std::vector<FunctionId> Order = G.hottest();
  std::vector<uint32_t> Positions = positionsIn(Order, G.program());
  json::OStream J(OS, /*IndentSize=*/2);
  J.object([&] {
    writeJsonOverview(G, J);
    J.attributeArray("functions", [&] {
      for (FunctionId F : Order)
        compactObject(J,
                      [&](json::OStream &Line) { writeFunction(G, F, Line); });
    });
    J.attributeArray("arcs", [&] {
      for (FunctionId F : Order)
        for (const Arc &A : G.callees(F))
          compactObject(J, [&](json::OStream &Line) {
            Line.attribute("caller", Positions[A.Caller]);
            Line.attribute("callee", Positions[A.Callee]);
            Line.attribute("count", A.Count);
          });
    });
  });
  OS << '\n';
  return Error::success();
}

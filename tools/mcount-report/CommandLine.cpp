//===- CommandLine.cpp - The options of mcount-report ---------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The options are parsed by getopt_long(), since gprof's users type forms such
/// as -bp and -qmain, and abbreviate long options.
///
//===----------------------------------------------------------------------===//

#include "CommandLine.h"
#include "Feedback/SampleProfile.h"
#include "ListEvents.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include <getopt.h>

using namespace llvm;
using namespace mcount;

static constexpr OutputFormat Formats[] = {
    {"summary", writeSummary, false, "The hottest functions and their callers"},
    {"gprof", writeGprof, false, "gprof's flat profile and call graph"},
    {"html", writeHtml, false, "One page to explore in a browser"},
    {"arcs", writeArcs, false, "Lines of caller, callee and count, with tabs"},
    {"json", writeJson, false, "Functions, arcs and losses, for scripts"},
    {"callgrind", writeCallgrind, false, "For KCachegrind, callgrind_annotate"},
    {"dot", writeDot, false, "The call graph, for Graphviz"},
    {"gmon", writeGmon, true, "A gmon.out of PROGRAM, for GNU gprof"},
    {"llvm-sample",
     [](const CallGraph &G, const ReportOptions &, raw_ostream &OS) {
       return writeSampleProfile(G, OS);
     },
     true, "For clang -fprofile-sample-use"},
};

static const OutputFormat *findFormat(StringRef Name) {
  const OutputFormat *F =
      find_if(Formats, [&](const OutputFormat &F) { return F.Name == Name; });
  return F == std::end(Formats) ? nullptr : F;
}

namespace {

/// The command line so far.
struct Parser : CommandLine {
  std::string Problem;
  /// Whether an option belongs to gprof's listing, and asks for or against one
  /// of its parts.
  bool Listing = false;
  std::optional<bool> Flat, Graph;

  void setFormat(StringRef Name) {
    Format = findFormat(Name);
    if (!Format)
      Problem = "unknown format '" + Name.str() + "'; choose from " +
                join(map_range(Formats, [](auto &F) { return F.Name; }), ", ");
  }

  void setCount(size_t &Count, StringRef Text) {
    if (!to_integer(Text, Count, 10) || !Count)
      Problem = "'" + Text.str() + "' is not a positive number";
  }

  void choose(std::optional<bool> &Part, bool On,
              std::vector<std::string> &Specs, StringRef Spec) {
    Listing = true;
    Part = On || !Spec.empty();
    if (!Spec.empty())
      Specs.emplace_back(Spec);
  }

  Error finish(ArrayRef<char *> Operands);
};

struct Option {
  /// 0 if there is no short form.
  char Letter;
  const char *Name;
  /// As --help shows it: "", "=NAME" or "[=NAME]".
  StringRef Argument;
  StringRef Help;
  void (*Apply)(Parser &, StringRef);
};

} // namespace

static void printHelp(raw_ostream &OS);

static void printVersion(raw_ostream &OS) {
  OS << "mcount-report " MCOUNT_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
}

static const Option Options[] = {
    {0, "format", "=FORMAT", "Write one of the formats below",
     [](Parser &P, StringRef Name) { P.setFormat(Name); }},
    {'o', "output", "=FILE", "Write to FILE",
     [](Parser &P, StringRef File) { P.Output = File; }},
    {0, "top", "=N", "Show N functions in a summary, diff or dot graph",
     [](Parser &P, StringRef N) { P.setCount(P.Report.Top.emplace(), N); }},
    {'w', "width", "=N", "Fit a summary or diff to N columns",
     [](Parser &P, StringRef N) { P.setCount(P.Report.Columns, N); }},
    {0, "diff", "=PROFILE", "Show what has changed since PROFILE",
     [](Parser &P, StringRef File) { P.BaseProfiles.emplace_back(File); }},
    {0, "diff-program", "=FILE", "The build that wrote it, if not PROGRAM",
     [](Parser &P, StringRef File) { P.BaseProgram = File; }},
    {0, "sysroot", "=DIR", "Look for the target's libraries under DIR",
     [](Parser &P, StringRef Dir) { P.Paths.Sysroot = Dir; }},
    {0, "search-dir", "=DIR", "Look for libraries and debug files in DIR",
     [](Parser &P, StringRef Dir) { P.Paths.Folders.emplace_back(Dir); }},
    {0, "no-demangle", "", "Show symbols as they are in the file",
     [](Parser &P, StringRef) { P.Demangle = false; }},
    {0, "demangle", "", "Show C++ and Rust names as in source (default)",
     [](Parser &P, StringRef) { P.Demangle = true; }},
    {'c', "static-call-graph", "", "Add the direct calls that never ran",
     [](Parser &P, StringRef) { P.Listing = P.StaticCalls = true; }},
    {'k', "delete-arcs", "=SYM/SYM", "Leave out calls from one to the other",
     [](Parser &P, StringRef Arc) { P.DeletedArcs.emplace_back(Arc); }},
    {'s', "sum", "", "Add the profiles up into gmon.sum",
     [](Parser &P, StringRef) {
       P.setFormat("gmon");
       if (P.Output == "-")
         P.Output = "gmon.sum";
     }},
    {'p', "flat-profile", "[=SYM]", "List the flat profile, or only SYM in it",
     [](Parser &P, StringRef Spec) {
       P.choose(P.Flat, true, P.Report.Flat.Include, Spec);
     }},
    {'P', "no-flat-profile", "[=SYM]", "Leave it out, or only SYM from it",
     [](Parser &P, StringRef Spec) {
       P.choose(P.Flat, false, P.Report.Flat.Exclude, Spec);
     }},
    {'q', "graph", "[=SYM]", "List the call graph, or only from SYM down",
     [](Parser &P, StringRef Spec) {
       P.choose(P.Graph, true, P.Report.Graph.Include, Spec);
     }},
    {'Q', "no-graph", "[=SYM]", "Leave it out, or only SYM from it",
     [](Parser &P, StringRef Spec) {
       P.choose(P.Graph, false, P.Report.Graph.Exclude, Spec);
     }},
    {'f', "focus", "=SYM", "List both, the call graph only from SYM down",
     [](Parser &P, StringRef Spec) {
       P.Listing = true;
       P.Report.Graph.Include.emplace_back(Spec);
     }},
    {'e', "exclude", "=SYM", "List both, the call graph without SYM",
     [](Parser &P, StringRef Spec) {
       P.Listing = true;
       P.Report.Graph.Exclude.emplace_back(Spec);
     }},
    {'b', "brief", "", "List without explanations",
     [](Parser &P, StringRef) { P.Listing = P.Report.Brief = true; }},
    {'l', "line", "", "List by source line",
     [](Parser &P, StringRef) { P.Listing = P.Report.ByLine = true; }},
    {'z', "display-unused-functions", "", "List functions that never ran too",
     [](Parser &P, StringRef) { P.Listing = P.Report.ShowUnused = true; }},
    {0, "list-events", "", "List the events that this machine can sample",
     [](Parser &P, StringRef) { P.Query = listEvents; }},
    {'h', "help", "", "Show this help",
     [](Parser &P, StringRef) { P.Query = printHelp; }},
    {'v', "version", "", "Show the version",
     [](Parser &P, StringRef) { P.Query = printVersion; }},
};

static void printHelp(raw_ostream &OS) {
  OS << R"(OVERVIEW: Show where a -pg program spent its time, and who called whom

USAGE: mcount-report [OPTION...] PROGRAM [PROFILE...]

PROGRAM is the executable or shared library, for any target. A PROFILE is a
mcount.*.prof, a gmon.out, or a folder for the latest run in it; several are
added up. The default is the folder MCOUNT_OUT, or else the current one.

OPTIONS:
)";
  for (const Option &O : Options)
    OS << (O.Letter ? std::string("  -") + O.Letter + ", " : "      ")
       << left_justify((Twine("--") + O.Name + O.Argument).str(), 24) << "  "
       << O.Help << '\n';
  OS << "\nSYM is FUNCTION, FILE or FILE:FUNCTION. Options that list imply "
        "--format=gprof.\n\nFORMATS:\n";
  for (const OutputFormat &F : Formats)
    OS << "  " << left_justify(F.Name, 13) << F.Help << '\n';
  OS << R"(
EXAMPLES:
  mcount-report ./app                        Sum up the latest run
  mcount-report -b -qparse ./app             The call graph from parse() down
  mcount-report --format=html -o app.html ./app
  mcount-report --format=llvm-sample -o app.profdata ./app
  mcount-report --diff=before ./app after    Compare the runs in two folders
  mcount-report --sysroot=symbols libapp.so pulled/
)";
}

Error Parser::finish(ArrayRef<char *> Operands) {
  // As in gprof, asking for one part of the listing drops the other.
  Report.ShowFlat = Flat.value_or(!Graph.value_or(false));
  Report.ShowGraph = Graph.value_or(!Flat.value_or(false));
  if (!Format)
    setFormat(Listing ? "gprof" : "summary");
  if (!BaseProfiles.empty() && Format->Write != writeSummary)
    return createStringError("--diff has only one format, a summary");
  if (BaseProfiles.empty() && !BaseProgram.empty())
    return createStringError("--diff-program needs --diff");
  if (Format->Write != writeGprof &&
      !(Report.Flat.Include.empty() && Report.Flat.Exclude.empty() &&
        Report.Graph.Include.empty() && Report.Graph.Exclude.empty()))
    return createStringError("only --format=gprof selects by symbol");

  // gprof reads a.out if it is given no program.
  Program = Operands.empty() ? "a.out" : Operands.front();
  if (Operands.empty() && !sys::fs::exists(Program))
    return createStringError("name the program that was profiled; see --help");
  if (BaseProgram.empty())
    BaseProgram = Program;
  if (Operands.size() > 1)
    append_range(Profiles, Operands.drop_front());
  else if (const char *Folder = std::getenv("MCOUNT_OUT"); Folder && *Folder)
    Profiles = {Folder};
  else
    Profiles = {"."};
  return Error::success();
}

Expected<CommandLine> mcount::parseCommandLine(int Argc, char **Argv) {
  // getopt_long() returns an option's letter or, above those, its index.
  constexpr int FirstIndex = 256;
  auto CodeOf = [](const Option &O) {
    return O.Letter ? O.Letter : FirstIndex + static_cast<int>(&O - Options);
  };
  std::string Short = ":";
  std::vector<option> Long;
  for (const Option &O : Options) {
    int HasArgument = O.Argument.empty()            ? no_argument
                      : O.Argument.starts_with("=") ? required_argument
                                                    : optional_argument;
    Long.push_back({O.Name, HasArgument, nullptr, CodeOf(O)});
    if (O.Letter)
      Short += O.Letter + std::string(HasArgument, ':');
  }
  Long.emplace_back();

  Parser P;
  for (int Code; (Code = getopt_long(Argc, Argv, Short.c_str(), Long.data(),
                                     nullptr)) != -1;) {
    const Option *O =
        find_if(Options, [&](const Option &O) { return CodeOf(O) == Code; });
    if (O == std::end(Options)) {
      std::string Typed = Argv[optind - 1];
      if (Code != ':' && optopt && optopt < FirstIndex &&
          !StringRef(Short).contains(static_cast<char>(optopt)))
        Typed = {'-', static_cast<char>(optopt)};
      return createStringError((Code == ':'
                                    ? "option '" + Typed + "' needs an argument"
                                    : "unknown option '" + Typed + "'") +
                               "; see --help");
    }
    O->Apply(P, optarg ? optarg : "");
    if (!P.Problem.empty())
      return createStringError(P.Problem);
  }
  if (!P.Query)
    if (Error E = P.finish({Argv + optind, Argv + Argc}))
      return E;
  return static_cast<CommandLine &&>(P);
}

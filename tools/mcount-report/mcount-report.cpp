//===- mcount-report.cpp - Shows a -pg profile ----------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CommandLine.h"
#include "Report/Notes.h"
#include "Support/Output.h"
#include "Support/Text.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/WithColor.h"
#include <sys/ioctl.h>
#include <unistd.h>

using namespace llvm;
using namespace mcount;

constexpr char ToolName[] = "mcount-report";

static void check(Error E) {
  if (!E)
    return;
  WithColor::error(errs(), ToolName)
      << printable(toString(std::move(E))) << '\n';
  std::exit(EXIT_FAILURE);
}

template <typename T> static T check(Expected<T> Value) {
  check(Value.takeError());
  return std::move(*Value);
}

static CallGraph analyze(Program &P, const CommandLine &Options) {
  P.setDemangling(Options.Demangle);
  std::vector<CallSite> Sites = check(attributeCalls(P));
  if (Options.StaticCalls)
    append_range(Sites, check(findStaticCalls(P)));
  for (const std::string &Arcs : Options.DeletedArcs)
    check(deleteArcs(Arcs, P, Sites));
  CallGraph G(P, std::move(Sites), attributeSamples(P));

  // A summary holds its warnings.
  if (Options.Format->Write != writeSummary || !Options.BaseProfiles.empty())
    for (const Note &N : notesOn(G))
      if (N.IsWarning)
        WithColor::warning(errs(), ToolName) << N.Text << '\n';
  return G;
}

/// Where the output goes must not be one of the inputs, except that a sum may
/// take in the sum so far.
static Error checkOutput(const Program &P, const CommandLine &Options) {
  if (Options.Output == "-")
    return Options.Format->IsBinary && outs().is_displayed()
               ? createStringError("--format=" + Options.Format->Name +
                                   " is not text; name a file with -o")
               : Error::success();
  std::vector<std::string> Inputs = Options.BaseProfiles;
  Inputs.insert(Inputs.end(), {Options.Program, Options.BaseProgram});
  for (const std::string &File : P.profileFiles())
    if (Options.Format->Write != writeGmon ||
        StringRef(File).ends_with(format::FileSuffix))
      Inputs.push_back(File);
  for (const std::string &Input : Inputs)
    if (sys::fs::equivalent(Input, Options.Output))
      return createFileError(Input, createStringError("the output would "
                                                      "replace this input"));
  return Error::success();
}

static size_t terminalColumns() {
  winsize Size = {};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &Size) ? 0 : Size.ws_col;
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  setBugReportMsg("This is a bug in mcount-report. Please report it, with the "
                  "program and the profile.\n");
  CommandLine Options = check(parseCommandLine(Argc, Argv));
  if (Options.Query) {
    Options.Query(outs());
    return EXIT_SUCCESS;
  }
  if (!Options.Report.Columns && Options.Output == "-")
    Options.Report.Columns = terminalColumns();

  Program P =
      check(Program::load(Options.Program, Options.Profiles, Options.Paths));
  check(checkOutput(P, Options));
  CallGraph G = analyze(P, Options);
  if (Options.BaseProfiles.empty()) {
    check(writeOutput(Options.Output, [&](raw_ostream &OS) {
      return Options.Format->Write(G, Options.Report, OS);
    }));
    return EXIT_SUCCESS;
  }

  Program Base = check(
      Program::load(Options.BaseProgram, Options.BaseProfiles, Options.Paths));
  CallGraph BaseGraph = analyze(Base, Options);
  check(writeOutput(Options.Output, [&](raw_ostream &OS) {
    return writeDiff(BaseGraph, G, Options.Report, OS);
  }));
  return EXIT_SUCCESS;
}

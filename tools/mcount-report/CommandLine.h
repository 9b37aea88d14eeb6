//===- CommandLine.h - The options of mcount-report -------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_REPORT_COMMANDLINE_H
#define MCOUNT_REPORT_COMMANDLINE_H

#include "Report/Report.h"

namespace mcount {

struct OutputFormat {
  llvm::StringLiteral Name;
  ReportWriter *Write;
  bool IsBinary;
  llvm::StringLiteral Help;
};

struct CommandLine {
  /// Set by an option that prints something and needs no program.
  void (*Query)(llvm::raw_ostream &) = nullptr;

  std::string Program;
  std::vector<std::string> Profiles;
  /// What --diff compares with.
  std::string BaseProgram;
  std::vector<std::string> BaseProfiles;
  SearchPaths Paths;

  bool Demangle = true;
  bool StaticCalls = false;
  /// The arcs to delete, as FROM/TO.
  std::vector<std::string> DeletedArcs;

  const OutputFormat *Format = nullptr;
  ReportOptions Report;
  std::string Output = "-";
};

llvm::Expected<CommandLine> parseCommandLine(int Argc, char **Argv);

} // namespace mcount

#endif // MCOUNT_REPORT_COMMANDLINE_H

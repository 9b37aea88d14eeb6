//===- CommandLine.cpp - What a clang command asks for --------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CommandLine.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace mcount::cc;

/// Options whose value may be the next word. Those for Apple's and Microsoft's
/// tools are left out, as nothing is added for their targets.
static constexpr StringRef TakesNextWord[] = {"--analyzer-output",
                                              "--assert",
                                              "--config",
                                              "--define-macro",
                                              "--dyld-prefix",
                                              "--for-linker",
                                              "--force-link",
                                              "--imacros",
                                              "--include",
                                              "--include-directory",
                                              "--include-directory-after",
                                              "--include-prefix",
                                              "--include-with-prefix",
                                              "--include-with-prefix-after",
                                              "--include-with-prefix-before",
                                              "--language",
                                              "--library-directory",
                                              "--no-system-header-prefix",
                                              "--output",
                                              "--param",
                                              "--prefix",
                                              "--print-file-name",
                                              "--print-prog-name",
                                              "--rtlib",
                                              "--serialize-diagnostics",
                                              "--std",
                                              "--stdlib",
                                              "--sysroot",
                                              "--system-header-prefix",
                                              "--undefine-macro",
                                              "-A",
                                              "-B",
                                              "-D",
                                              "-F",
                                              "-G",
                                              "-I",
                                              "-L",
                                              "-MF",
                                              "-MJ",
                                              "-MQ",
                                              "-MT",
                                              "-T",
                                              "-U",
                                              "-Xanalyzer",
                                              "-Xarch_device",
                                              "-Xarch_host",
                                              "-Xassembler",
                                              "-Xclang",
                                              "-Xclangas",
                                              "-Xcuda-fatbinary",
                                              "-Xcuda-ptxas",
                                              "-Xlinker",
                                              "-Xoffload-linker",
                                              "-Xopenmp-target",
                                              "-Xpreprocessor",
                                              "-arch",
                                              "-ccc-gcc-name",
                                              "-ccc-install-dir",
                                              "-cxx-isystem",
                                              "-dependency-dot",
                                              "-dependency-file",
                                              "-dumpdir",
                                              "-e",
                                              "-fdebug-compilation-dir",
                                              "-fmodule-implementation-of",
                                              "-fmodules-user-build-path",
                                              "-fnew-alignment",
                                              "-ftrapv-handler",
                                              "-gen-cdb-fragment-path",
                                              "-idirafter",
                                              "-iframework",
                                              "-imacros",
                                              "-imultilib",
                                              "-include",
                                              "-include-pch",
                                              "-iprefix",
                                              "-iquote",
                                              "-isysroot",
                                              "-isystem",
                                              "-isystem-after",
                                              "-ivfsoverlay",
                                              "-iwithprefix",
                                              "-iwithprefixbefore",
                                              "-iwithsysroot",
                                              "-l",
                                              "-meabi",
                                              "-mllvm",
                                              "-mmlir",
                                              "-module-dependency-dir",
                                              "-mthread-model",
                                              "-o",
                                              "-object-file-name",
                                              "-resource-dir",
                                              "-rpath",
                                              "-serialize-diagnostics",
                                              "-specs",
                                              "-stdlib++-isystem",
                                              "-target",
                                              "-u",
                                              "-vfsoverlay",
                                              "-working-directory",
                                              "-x",
                                              "-z"};

/// The options we look at whose value may follow with nothing in between.
static constexpr StringRef TakesRestOfWord[] = {
    "-B",        "-G",       "-I", "-Wl,", "-idirafter",
    "-isysroot", "-isystem", "-l", "-x"};

static constexpr StringRef StopsBeforeLinking[] = {"--analyze",
                                                   "--assemble",
                                                   "--compile",
                                                   "--dependencies",
                                                   "--emit-static-lib",
                                                   "--help",
                                                   "--precompile",
                                                   "--preprocess",
                                                   "--user-dependencies",
                                                   "--version",
                                                   "-E",
                                                   "-M",
                                                   "-MM",
                                                   "-S",
                                                   "-c",
                                                   "-dumpmachine",
                                                   "-dumpversion",
                                                   "-emit-ast",
                                                   "-extract-api",
                                                   "-fmodule-header",
                                                   "-fsyntax-only",
                                                   "-help",
                                                   "-module-file-info",
                                                   "-rewrite-objc",
                                                   "-verify-pch"};

bool Argument::is(ArrayRef<StringRef> Names) const {
  return is_contained(Names, Name);
}

static Argument parseOption(ArrayRef<const char *> Words) {
  StringRef Word = Words[0];
  if (Words.size() > 1 && is_contained(TakesNextWord, Word))
    return {Word, Words[1], Words.take_front(2)};
  for (StringRef Name : TakesRestOfWord)
    if (Word.starts_with(Name))
      return {Name, Word.drop_front(Name.size()), Words.take_front()};
  auto [Name, Value] = Word.split('=');
  return {Name, Value, Words.take_front()};
}

CommandLine::CommandLine(ArrayRef<const char *> Words) {
  bool OnlyInputs = false;
  while (!Words.empty()) {
    StringRef Word = Words[0];
    if (OnlyInputs || Word == "-" || !Word.starts_with("-"))
      Parsed.push_back({"", Word, Words.take_front()});
    else
      Parsed.push_back(parseOption(Words));
    OnlyInputs |= Word == "--";
    Words = Words.drop_front(Parsed.back().Words.size());
  }
}

const Argument *CommandLine::last(ArrayRef<StringRef> Names) const {
  for (const Argument &Arg : reverse(Parsed))
    if (Arg.is(Names))
      return &Arg;
  return nullptr;
}

Triple CommandLine::target() const {
  const Argument *Target = last({"--target", "-target"});
  return Triple(Target ? Triple::normalize(Target->Value)
                       : sys::getDefaultTargetTriple());
}

/// Headers are precompiled, not linked, and a command with no input at all,
/// such as "clang -v", must not be given one.
bool CommandLine::hasLinkerInput() const {
  StringRef Language = "none";
  for (const Argument &Arg : Parsed) {
    if (Arg.is({"-x", "--language"}))
      Language = Arg.Value;
    if (Arg.is({"-l", "-Wl,", "-Xlinker", "--for-linker"}))
      return true;
    if (!Arg.Name.empty() || Arg.Value.empty())
      continue;
    bool IsHeader = Language == "none"
                        ? is_contained({".h", ".H", ".hh", ".hpp", ".hxx"},
                                       sys::path::extension(Arg.Value))
                        : Language.contains("header");
    if (!IsHeader)
      return true;
  }
  return false;
}

bool CommandLine::isPartialLink() const {
  auto AsksForIt = [](StringRef Flag) {
    return is_contained({"-r", "-i", "-Ur", "-relocatable", "--relocatable"},
                        Flag);
  };
  return any_of(Parsed, [&](const Argument &Arg) {
    if (Arg.is({"-Xlinker", "--for-linker"}))
      return AsksForIt(Arg.Value);
    if (Arg.Name == "-Wl,")
      return any_of(split(Arg.Value, ','), AsksForIt);
    return Arg.Name == "-r";
  });
}

bool CommandLine::linksModule() const {
  bool OnlyPrints = any_of(Parsed, [](const Argument &Arg) {
    return Arg.Name.ltrim('-').starts_with("print-");
  });
  return !OnlyPrints && !last(StopsBeforeLinking) && hasLinkerInput() &&
         !isPartialLink();
}

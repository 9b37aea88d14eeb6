//===- mcount-cc.cpp - clang, with a -pg that works -----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Stands in for CC and CXX. It replaces -pg with the plugin and the runtime,
/// and then becomes clang.
///
//===----------------------------------------------------------------------===//

#include "CommandLine.h"
#include "Config.h"
#include "Installation.h"
#include "LinkTimeOptimization.h"
#include "OlderClang.h"
#include "RuntimeCache.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"
#include <sys/mman.h>
#include <unistd.h>

using namespace llvm;
using namespace mcount::cc;

static constexpr StringLiteral Help =
    R"(OVERVIEW: clang, with a -pg that counts every call on any Linux C library

USAGE: mcount-cc  [clang options] file...
       mcount-c++ [clang options] file...

OPTIONS:
  -pg        Profile. Give it when compiling and when linking. Without it,
             mcount-cc is plain clang and mcount-c++ plain clang++
  --help     Show this text; for clang's own options, give -help
  --version  Show the versions of clang and of InstrumentMcount

ENVIRONMENT:
  MCOUNT_CLANG    The clang to run; its major version must be the plugin's
  XDG_CACHE_HOME  Where built runtimes are kept (default: ~/.cache)

EXAMPLES:
  mcount-cc -pg -O2 -g prog.c -o prog && ./prog && mcount-report prog
  mcount-cc -pg --target=s390x-linux-gnu -static prog.c -o prog
  ./configure CC=mcount-cc CXX=mcount-c++ CFLAGS='-O2 -pg' CXXFLAGS='-O2 -pg'
  CC=mcount-cc CXX=mcount-c++ CFLAGS=-pg CXXFLAGS=-pg cmake -B build
)";

static Expected<Installation> findInstallation(const char *Argv0) {
  std::string Self = sys::fs::getMainExecutable(
      Argv0, reinterpret_cast<void *>(&findInstallation));
  std::string Prefix(sys::path::parent_path(sys::path::parent_path(Self)));
  Installation Install = {MCOUNT_LLVM_BIN "/clang", MCOUNT_LLVM_BIN "/ld.lld",
                          Prefix + "/lib/InstrumentMcount.so",
                          Prefix + "/" MCOUNT_DATA_DIR "/runtime",
                          Prefix + "/" MCOUNT_DATA_DIR "/include"};
  if (StringRef Name = getenv("MCOUNT_CLANG"); !Name.empty()) {
    ErrorOr<std::string> Found = sys::findProgramByName(Name);
    Install.Clang = Found ? *Found : Name.str();
  }
  if (!sys::fs::can_execute(Install.Clang))
    return createStringError("cannot find '" + Install.Clang +
                             "'; install clang " + Twine(LLVM_VERSION_MAJOR) +
                             " or set MCOUNT_CLANG to it");
  if (sys::fs::equivalent(Install.Clang, Self))
    return createStringError("'" + Install.Clang + "' is mcount-cc, not clang");
  return Install;
}

/// The flags that stand for -pg. The driver never sees -pg itself: it would
/// link glibc's profiler and force a frame pointer.
static Expected<Arguments> profilingFlags(const CommandLine &Command,
                                          const Installation &Install) {
  Arguments Flags = {"--start-no-unused-arguments",
                     "-Xclang",
                     "-pg",
                     "-Xclang",
                     "-default-function-attr",
                     "-Xclang",
                     "mcount-inline",
                     "-fpass-plugin=" + Install.Plugin,
                     "-isystem",
                     Install.Runtime + "/include"};
  // Nothing else in the IR tells the plugin what an external assembler expects.
  if (const Argument *Syntax = Command.last({"-masm"});
      Syntax && Syntax->Value == "intel" && Command.target().isX86())
    Flags.insert(Flags.end(), {"-Xclang", "-default-function-attr", "-Xclang",
                               "mcount-intel-syntax"});
  if (Command.linksModule()) {
    Expected<std::string> Runtime = getRuntime(Command, Install);
    if (!Runtime)
      return Runtime.takeError();
    // It goes first, to be ahead of a libc that the user names. It is an
    // archive because libtool and CMake copy what they see on a link line into
    // later ones, where an object would be defined twice.
    Flags.insert(Flags.end(), {"-Wl,-u,__mcount_start", "-Xlinker", *Runtime});
    if (Command.target().isAndroid())
      Flags.push_back("-ldl");
    append_range(Flags, linkTimePluginFlags(Command, Install));
  }
  Flags.push_back("--end-no-unused-arguments");
  return Flags;
}

/// Replaces each @file in \p Words with its contents, as clang would.
static Error expandResponseFiles(SmallVectorImpl<const char *> &Words,
                                 BumpPtrAllocator &Allocator) {
  bool Windows = is_contained(Words, StringRef("--rsp-quoting=windows"));
  return cl::ExpansionContext(Allocator, Windows
                                             ? cl::TokenizeWindowsCommandLine
                                             : cl::TokenizeGNUCommandLine)
      .expandResponseFiles(Words);
}

/// clang chooses its configuration files by its name as well as by its mode, so
/// the clang++ beside \p Clang is better than a flag.
static Arguments cxxDriver(StringRef Clang) {
  auto [Before, After] = Clang.rsplit("clang");
  std::string Sibling = (Before + "clang++" + After).str();
  if (sys::fs::equivalent(Sibling, Clang))
    return {Sibling};
  return {Clang.str(), "--driver-mode=g++"};
}

/// Returns only on failure.
static std::error_code execute(const Arguments &Words) {
  std::vector<char *> Argv;
  for (const std::string &Word : Words)
    Argv.push_back(const_cast<char *>(Word.c_str()));
  Argv.push_back(nullptr);
  execv(Argv[0], Argv.data());
  return errnoAsErrorCode();
}

/// Passes \p Words in a response file that lives as long as clang does.
static std::error_code executeWithResponseFile(const Arguments &Words) {
  int File = memfd_create("mcount-cc", 0);
  if (File < 0)
    return errnoAsErrorCode();
  raw_fd_ostream OS(File, /*shouldClose=*/false);
  for (StringRef Word : drop_begin(Words)) {
    sys::printArg(OS, Word, /*Quote=*/true);
    OS << '\n';
  }
  OS.flush();
  return execute({Words[0], "@/proc/self/fd/" + itostr(File)});
}

/// Build systems identify a compiler by the first line, so that is clang's.
static int printVersion(const Installation &Install) {
  int Status = sys::ExecuteAndWait(Install.Clang, {Install.Clang, "--version"});
  outs() << "InstrumentMcount " MCOUNT_VERSION " (plugin " MCOUNT_PLUGIN_DIGEST
            ")\n";
  return Status;
}

int main(int Argc, char **Argv) {
  StringRef Name = sys::path::filename(Argv[0]);
  ExitOnError ExitOnErr((Name + ": error: ").str());
  StringRef First = Argv[1];
  if (Argc == 2 && First == "--help") {
    outs() << Help;
    return 0;
  }
  Installation Install = ExitOnErr(findInstallation(Argv[0]));
  if (Argc == 2 && First == "--version")
    return printVersion(Install);

  // A response file may be a pipe, so clang cannot be left to read it again.
  BumpPtrAllocator Allocator;
  SmallVector<const char *, 0> UserWords(Argv + 1, Argv + Argc);
  ExitOnErr(expandResponseFiles(UserWords, Allocator));
  respellTarget(UserWords, Allocator);
  CommandLine Command(UserWords);

  bool UsesDriver = !First.starts_with("-cc1");
  bool Profiles =
      UsesDriver && Command.last({"-pg"}) && Command.target().isOSLinux();
  Arguments Words = UsesDriver && Name.contains("++")
                        ? cxxDriver(Install.Clang)
                        : Arguments{Install.Clang};
  if (Profiles)
    append_range(Words, ExitOnErr(profilingFlags(Command, Install)));
  for (const Argument &Arg : Command.arguments())
    if (!Profiles || Arg.Name != "-pg")
      append_range(Words, Arg.Words);
  if (Profiles)
    append_range(Words, extraLibraries(Command));

  std::error_code EC = execute(Words);
  if (EC == std::errc::argument_list_too_long)
    EC = executeWithResponseFile(Words);
  ExitOnErr(createFileError(Install.Clang, EC));
}

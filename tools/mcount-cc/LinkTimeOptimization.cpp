//===- LinkTimeOptimization.cpp - Get the plugin into lld -----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LinkTimeOptimization.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace mcount::cc;

/// lld cannot stand in for GNU ld on big-endian PowerPC or on SPARC, and
/// rejects the start files of some MIPS libraries.
static bool lldServes(const Triple &Target) {
  return Target.isX86() || Target.isAArch64() || Target.isARM() ||
         Target.isThumb() || Target.isRISCV() || Target.isLoongArch() ||
         Target.isSystemZ() || Target.getArch() == Triple::ppc64le;
}

/// Whether \p Name leads clang to the matching lld. Clang looks in its own
/// folder before PATH.
static bool isMatchingLld(StringRef Name, const Installation &Install) {
  SmallString<128> Clang;
  if (sys::fs::real_path(Install.Clang, Clang))
    return false;
  ErrorOr<std::string> Path =
      sys::findProgramByName(Name, sys::path::parent_path(Clang));
  if (!Path)
    Path = sys::findProgramByName(Name);
  return Path && sys::fs::equivalent(*Path, Install.Lld);
}

/// The linker that the user named, or an empty string.
static std::string namedLinker(const CommandLine &Command) {
  if (const Argument *Path = Command.last({"--ld-path"}))
    return Path->Value.str();
  const Argument *Flavor = Command.last({"-fuse-ld"});
  if (!Flavor || Flavor->Value.empty())
    return "";
  return sys::path::is_absolute(Flavor->Value) ? Flavor->Value.str()
                                               : "ld." + Flavor->Value.str();
}

Arguments mcount::cc::linkTimePluginFlags(const CommandLine &Command,
                                          const Installation &Install) {
  // lld optimizes any bitcode it is given, with or without -flto.
  Arguments Flags = {"-Xlinker", "--load-pass-plugin=" + Install.Plugin};
  std::string Linker = namedLinker(Command);
  // A -B folder may hold a linker of its own, under any of these names.
  bool MayBeReplaced = any_of(Command.arguments(), [&](const Argument &Arg) {
    return Arg.is({"-B", "--prefix"}) && !sys::path::has_parent_path(Linker) &&
           sys::fs::exists(Arg.Value + "/" + (Linker.empty() ? "ld" : Linker));
  });
  if (MayBeReplaced)
    return {};
  if (!Linker.empty())
    return isMatchingLld(Linker, Install) ? Flags : Arguments();

  const Argument *LTO = Command.last({"-flto", "-fno-lto"});
  if (!LTO || LTO->Name != "-flto" || !lldServes(Command.target()) ||
      !sys::fs::can_execute(Install.Lld))
    return {};
  // GNU ld lets a version script name a symbol that does not exist.
  Flags.insert(Flags.end(), {"-fuse-ld=lld", "--ld-path=" + Install.Lld,
                             "-Wl,--undefined-version"});
  return Flags;
}

//===- OlderClang.cpp - What older clangs need help with ------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OlderClang.h"
#include "llvm/Config/llvm-config.h"

using namespace llvm;
using namespace mcount;
using namespace mcount::cc;

constexpr bool KnowsMuslABI64 = LLVM_VERSION_MAJOR >= 20;
constexpr bool HasAtomicsOnOldARM = LLVM_VERSION_MAJOR >= 22;

void cc::respellTarget(MutableArrayRef<const char *> Words, StringSaver Saver) {
  StringRef Previous;
  for (const char *&Word : Words) {
    StringRef Text = Word;
    bool IsTarget = Text.starts_with("--target=") || Previous == "-target";
    Previous = Text;
    // n64 is the default ABI of a 64-bit MIPS triple.
    if (!KnowsMuslABI64 && IsTarget && Text.ends_with("-muslabi64"))
      Word = Saver.save(Text.drop_back(strlen("abi64"))).data();
  }
}

Arguments cc::extraLibraries(const CommandLine &Command) {
  // Before ARMv6, any atomic access is a call into libatomic, which comes with
  // GCC.
  Triple Target = Command.target();
  if (HasAtomicsOnOldARM || Target.getEnvironment() != Triple::GNUEABI ||
      !Command.linksModule() ||
      Command.last({"-nostdlib", "-nodefaultlibs", "--"}))
    return {};
  return {"-Wl,--push-state,--as-needed,-latomic,--pop-state"};
}

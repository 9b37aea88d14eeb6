//===- RuntimeFlags.cpp - The user's flags that the runtime needs ---------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RuntimeFlags.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace mcount::cc;

bool mcount::cc::namesPath(const Argument &Flag) {
  return Flag.is({"--config", "--config-system-dir", "--config-user-dir",
                  "--gcc-install-dir", "--gcc-toolchain", "--prefix",
                  "--sysroot", "-B", "-I", "-idirafter", "-isysroot",
                  "-isystem", "-resource-dir"});
}

static bool isMachineFlag(const Argument &Flag) {
  // The runtime is never instrumented. A "native" CPU changes no ABI, and would
  // not run on another machine that shares the cache.
  return Flag.Name.starts_with("-m") && Flag.Value != "native" &&
         !Flag.is({"-mfentry", "-mnop-mcount", "-mrecord-mcount", "-mllvm",
                   "-mmlir", "-module-dependency-dir"});
}

static bool isABIFlag(const Argument &Flag) {
  StringRef Feature = Flag.Name;
  if (!Feature.consume_front("-fno-") && !Feature.consume_front("-f"))
    return Flag.is({"--gcc-triple", "--no-default-config", "--target", "-EB",
                    "-EL", "-G", "-nostdinc", "-nostdlibinc", "-target"});
  return Feature.starts_with("fixed-") ||
         is_contained({"cf-protection", "short-enums", "short-wchar"}, Feature);
}

std::vector<Argument>
mcount::cc::selectRuntimeFlags(const CommandLine &Command) {
  // An include folder is the program's own, and may shadow the C library's
  // headers, unless the command has to say where those are.
  bool NoDefaultHeaders = Command.last({"-nostdinc", "-nostdlibinc"});
  bool IsCross = Command.last({"--target", "-target", "--sysroot"});

  std::vector<Argument> Flags;
  copy_if(Command.arguments(), std::back_inserter(Flags),
          [&](const Argument &Flag) {
            if (Flag.Name == "-I")
              return NoDefaultHeaders;
            if (Flag.is({"-isystem", "-idirafter"}))
              return NoDefaultHeaders || IsCross;
            return namesPath(Flag) || isMachineFlag(Flag) || isABIFlag(Flag);
          });
  return Flags;
}

//===- Plugin.cpp - Adding the pass to the host's pipelines ---------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Compat.h"
#include "InstrumentMcount.h"

#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include MCOUNT_PASS_PLUGIN_HEADER

#include <cstdio>
#include <cstdlib>

using namespace llvm;
using namespace mcount;

// Weak, because a statically linked host may not have it.
extern "C" LLVM_ATTRIBUTE_WEAK void
LLVMGetVersion(unsigned *Major, unsigned *Minor, unsigned *Patch);

namespace {

/// Ends the pipeline of a compile that may or may not be for LTO.
struct InferStagePass : PassInfoMixin<InferStagePass> {
  explicit InferStagePass(bool Optimized) : Optimized(Optimized) {}

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &AM) const {
    // clang sets this flag, to 0 or 1, on each module that it compiles for LTO.
    Stage S =
        M.getModuleFlag("EnableSplitLTOUnit") ? Stage::PreLink : Stage::Final;
    return InstrumentMcountPass(S, Optimized).run(M, AM);
  }
  static bool isRequired() { return true; }

  bool Optimized;
};

} // namespace

static bool parsePass(StringRef Name, ModulePassManager &MPM,
                      ArrayRef<PassBuilder::PipelineElement>) {
  if (!Name.consume_front("instrument-mcount"))
    return false;
  if (Name.empty())
    MPM.addPass(InstrumentMcountPass(Stage::Final));
  else if (Name == "<pre-link>" || Name == "<pre-link;O0>")
    MPM.addPass(InstrumentMcountPass(Stage::PreLink, Name == "<pre-link>"));
  else
    return false;
  return true;
}

static void registerCallbacks(PassBuilder &PB) {
  PB.registerPipelineParsingCallback(parsePass);
  PB.registerFullLinkTimeOptimizationLastEPCallback(
      [](ModulePassManager &MPM, OptimizationLevel) {
        MPM.addPass(InstrumentMcountPass(Stage::Final));
      });

  // Of the pipelines that reach OptimizerLast, only a ThinLTO back end and the
  // native half of a fat LTO object do not begin with PipelineStart.
  auto IsCompile = std::make_shared<bool>(false);
  PB.registerPipelineStartEPCallback(
      [IsCompile](ModulePassManager &, OptimizationLevel) {
        *IsCompile = true;
      });
  PB.registerOptimizerLastEPCallback([IsCompile](ModulePassManager &MPM,
                                                 OptimizationLevel Level,
                                                 auto... Phase) {
    bool Optimized = Level != OptimizationLevel::O0;
    bool WasCompile = std::exchange(*IsCompile, false);
    if (((Phase == ThinOrFullLTOPhase::ThinLTOPreLink ||
          Phase == ThinOrFullLTOPhase::FullLTOPreLink) ||
         ...))
      MPM.addPass(InstrumentMcountPass(Stage::PreLink, Optimized));
    else if (!compat::TellsLTOPhase && WasCompile)
      MPM.addPass(InferStagePass(Optimized));
    else
      MPM.addPass(InstrumentMcountPass(Stage::Final));
  });
}

/// Stops a host of another major version before its C++ ABI crashes it. Even
/// PassPluginLibraryInfo may differ, so there is no safe way to return.
static void checkHostVersion() {
  unsigned Major = LLVM_VERSION_MAJOR;
  if (LLVMGetVersion)
    LLVMGetVersion(&Major, nullptr, nullptr);
  if (Major == LLVM_VERSION_MAJOR)
    return;
  std::fprintf(stderr,
               "error: InstrumentMcount was built for LLVM %u but is loaded "
               "into LLVM %u; use a build of it for LLVM %u\n",
               LLVM_VERSION_MAJOR, Major, Major);
  std::exit(1);
}

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  checkHostVersion();
  PassPluginLibraryInfo Info = {LLVM_PLUGIN_API_VERSION, "InstrumentMcount",
                                MCOUNT_VERSION, registerCallbacks};
  compat::setPreCodeGenCallback(Info, [](Module &M, auto &, auto, auto &) {
    InstrumentMcountPass(Stage::Final).instrument(M);
    return false; // The host still has to generate the code.
  });
  return Info;
}

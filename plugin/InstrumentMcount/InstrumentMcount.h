//===- InstrumentMcount.h - The pass that serves -pg ------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_INSTRUMENTMCOUNT_H
#define MCOUNT_PLUGIN_INSTRUMENTMCOUNT_H

#include "Stage.h"

#include "llvm/IR/PassManager.h"

namespace mcount {

/// Makes each function that was compiled with -pg count its calls, and lets
/// gprof name it. Changes nothing in a module that has no such function, or
/// whose target has no known convention. Running it again is harmless.
class InstrumentMcountPass : public llvm::PassInfoMixin<InstrumentMcountPass> {
public:
  /// \p Optimized is false in an -O0 pipeline.
  explicit InstrumentMcountPass(Stage S, bool Optimized = true)
      : S(S), Optimized(Optimized) {}

  /// Returns whether \p M changed.
  bool instrument(llvm::Module &M) const;

  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &AM);
  void printPipeline(llvm::raw_ostream &OS,
                     llvm::function_ref<llvm::StringRef(llvm::StringRef)>);
  static bool isRequired() { return true; }

private:
  bool isPastInlining(const llvm::Function &F) const;

  Stage S;
  bool Optimized;
};

} // namespace mcount

#endif // MCOUNT_PLUGIN_INSTRUMENTMCOUNT_H

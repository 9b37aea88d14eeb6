//===- RecordEmitter.h - IR that finds and counts ---------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_RECORDEMITTER_H
#define MCOUNT_PLUGIN_RECORDEMITTER_H

#include "mcount/Inline.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/TargetParser/Triple.h"

namespace mcount {

/// How much of a look-up is inline. The rest is left to the runtime.
enum class LookUp {
  None,
  /// For a function that shares its return addresses with no other.
  FirstKey,
  BothKeys
};

/// Emits the code of mcount/Inline.h ahead of one instruction.
class RecordEmitter {
public:
  RecordEmitter(llvm::Instruction *Before, const llvm::DebugLoc &Location);

  /// The record of this call of the function that \p Description describes.
  llvm::Value *findEntry(llvm::Constant *Description, uint32_t Name,
                         LookUp How);
  /// The record of tail calls to \p Target.
  llvm::Value *findTail(llvm::Value *Entry, llvm::Value *Target, LookUp How);
  /// Counts in the \p Index-th record from \p Record.
  void increment(llvm::Value *Record, unsigned Index);

private:
  llvm::Value *lookUp(LookUp How, llvm::StringRef Finder, llvm::Value *KeyA,
                      llvm::Value *KeyB,
                      llvm::function_ref<llvm::Value *()> EmitHash);
  llvm::Value *callFinder(llvm::StringRef Finder, llvm::Value *KeyA,
                          llvm::Value *KeyB);
  llvm::Value *callPreserving(const llvm::Twine &Text, llvm::StringRef Clobbers,
                              llvm::Value *KeyA, llvm::Value *KeyB);
  llvm::Value *load(llvm::Type *Ty, llvm::Value *Base, uint64_t Offset = 0);
  llvm::Value *addOne(llvm::Type *Ty, llvm::Value *Address);
  llvm::CallInst *callAsm(llvm::Type *ResultTy, const llvm::Twine &Text,
                          llvm::StringRef Constraints,
                          llvm::ArrayRef<llvm::Value *> Args);
  llvm::BasicBlock *splitHere(const llvm::Twine &Name);
  void moveTo(llvm::BasicBlock *BB, llvm::BasicBlock::iterator Position);

  llvm::Function &F;
  llvm::Module &M;
  llvm::Triple TT;
  llvm::IRBuilder<> B;
  llvm::DebugLoc Location;
  llvm::IntegerType *Word;
};

} // namespace mcount

#endif // MCOUNT_PLUGIN_RECORDEMITTER_H

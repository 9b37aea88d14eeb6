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

/// Where the cache is tried.
enum class LookUp { Inline, InRuntime };

/// Emits the code of mcount/Inline.h ahead of one instruction.
class RecordEmitter {
public:
  /// \p IsLeaf says that the function makes no call that returns to it.
  RecordEmitter(llvm::Instruction *Before, const llvm::DebugLoc &Location,
                bool IsLeaf);

  /// Whether countCall() is one statement of assembly in \p F. Without
  /// optimization, every value that crosses a branch would be spilled.
  static bool countsInAssembly(const llvm::Function &F);

  /// Counts this call of the function that \p Description describes, and
  /// returns its record.
  llvm::Value *countCall(llvm::GlobalVariable &Description, LookUp How);
  /// Returns that record again.
  llvm::Value *findCall(llvm::GlobalVariable &Description);
  /// Counts a tail call through a pointer, from the call counted in \p Entry.
  void countTail(llvm::Value *Entry, llvm::Value *Target, LookUp How);
  /// Counts in the \p Index-th record from \p Record.
  void increment(llvm::Value *Record, unsigned Index);

private:
  using Emit = llvm::function_ref<llvm::Value *()>;

  llvm::Value *lookUp(Emit EmitTag, Emit EmitMiss);
  llvm::Value *countInAssembly(llvm::GlobalVariable &Description, LookUp How);
  llvm::Value *callRuntime(llvm::StringRef Name, llvm::Value *KeyA,
                           llvm::Value *KeyB);
  llvm::CallInst *callHidden(const llvm::Twine &Name,
                             llvm::ArrayRef<llvm::Value *> Args);
  llvm::Value *returnAddress();
  llvm::LoadInst *load(llvm::Type *Ty, llvm::Value *Base, uint64_t Offset = 0);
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
  bool IsLeaf;
};

} // namespace mcount

#endif // MCOUNT_PLUGIN_RECORDEMITTER_H

//===- Symbols.cpp - A symbol for every function that gprof keeps ---------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Symbols are added and names are not changed, since debug information, sample
/// profiles and assembly refer to the names. Functions without a hook are
/// treated alike: they too make calls and take time.
///
//===----------------------------------------------------------------------===//

#include "Symbols.h"
#include "Anchors.h"
#include "Names.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MD5.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace mcount;

namespace {

class SymbolAdder {
public:
  explicit SymbolAdder(Module &M);
  void run(Stage S);

private:
  std::string unusedName(const Function &F) const;
  void addAlias(Function &F);
  void addFallbackAnchor(Function &F);
  void labelCode(Function &F);
  void prepareForCodeGen(Function &F);
  void prepareForLTO(Function &F);
  void keepCallersImportable(Function &F);

  Module &M;
  /// On ppc64 ELFv1, gprof sees the code of NAME as ".NAME", and so drops every
  /// function that is local in the linked program.
  bool HasDescriptors;
  /// On MIPS, gprof prefers the linker's global _ftext to the name of a local
  /// function that starts the program's text.
  bool HasTextSymbol;
  /// A hash of the symbols that only this module defines, if there are any.
  std::string UniqueId;
  /// Sets this module's anchors apart from every other symbol.
  std::string Tag;
  /// Globals that assembly may refer to by name.
  SmallPtrSet<GlobalValue *, 8> Pinned;
  SmallVector<GlobalValue *> ToKeep;
};

} // namespace

static bool hasDescriptors(const Triple &T) {
  return T.getArch() == Triple::ppc64 && !T.isPPC64ELFv2ABI();
}

SymbolAdder::SymbolAdder(Module &M) : M(M), UniqueId(getUniqueModuleId(&M)) {
  HasDescriptors = hasDescriptors(Triple(M.getTargetTriple()));
  HasTextSymbol = Triple(M.getTargetTriple()).isMIPS();
  Tag = utohexstr(uint32_t(MD5Hash(M.getSourceFileName() + UniqueId)),
                  /*LowerCase=*/true, /*Width=*/8);
  SmallVector<GlobalValue *> Used;
  collectUsedGlobalVariables(M, Used, /*CompilerUsed=*/false);
  collectUsedGlobalVariables(M, Used, /*CompilerUsed=*/true);
  Pinned.insert(Used.begin(), Used.end());
}

std::string SymbolAdder::unusedName(const Function &F) const {
  std::string Name = gprofName(F.getName());
  for (unsigned N = 1; M.getNamedValue(Name); ++N)
    Name = gprofName(F.getName(), utostr(N));
  return Name;
}

void SymbolAdder::addAlias(Function &F) {
  auto IsKeptAlias = [](const User *U) {
    return isa<GlobalAlias>(U) && gprofKeeps(U->getName());
  };
  if (!gprofKeeps(F.getName()) && none_of(F.users(), IsKeptAlias))
    ToKeep.push_back(
        GlobalAlias::create(GlobalValue::InternalLinkage, unusedName(F), &F));
}

void SymbolAdder::addFallbackAnchor(Function &F) {
  addAnchor(F, gprofName(F.getName(), Tag), AnchorKind::Fallback);
}

/// Gives \p F, which has a descriptor, a symbol for its code.
void SymbolAdder::labelCode(Function &F) {
  if (!canAnchor(F) || !(F.hasInternalLinkage() || F.hasHiddenVisibility()))
    return;
  if (!F.hasInternalLinkage() || Pinned.contains(&F) ||
      !gprofKeeps(F.getName()))
    return addFallbackAnchor(F);
  // The name passes from the descriptor to the code.
  F.setLinkage(GlobalValue::PrivateLinkage);
  addAnchor(F, gprofName(F.getName()), AnchorKind::Exact);
}

void SymbolAdder::prepareForCodeGen(Function &F) {
  if (HasDescriptors)
    return labelCode(F);
  addAlias(F);
  // Linkers put initializers and cold functions first. An anchor moves them.
  if (HasTextSymbol && F.hasLocalLinkage() && canAnchor(F) &&
      (F.hasSection() || F.hasFnAttribute(Attribute::Cold)))
    addFallbackAnchor(F);
}

/// ThinLTO imports no function that refers to a local with a section. Lets such
/// functions refer to \p F through a global alias.
void SymbolAdder::keepCallersImportable(Function &F) {
  if (UniqueId.empty())
    return;
  auto IsOutsideUse = [&F](Use &U) {
    auto *I = dyn_cast<Instruction>(U.getUser());
    return I && I->getFunction() != &F && !isa<IntrinsicInst>(I);
  };
  if (none_of(F.uses(), IsOutsideUse))
    return;
  // Named as ThinLTO would name it, since tools know to drop that suffix.
  GlobalAlias *Alias = GlobalAlias::create(
      GlobalValue::ExternalLinkage,
      F.getName() + ".llvm." + Twine(MD5Hash(UniqueId)), &F);
  Alias->setVisibility(GlobalValue::HiddenVisibility);
  F.replaceUsesWithIf(Alias, IsOutsideUse);
}

void SymbolAdder::prepareForLTO(Function &F) {
  if (F.hasLocalLinkage())
    addAlias(F);
  else if (HasDescriptors && F.hasExternalLinkage())
    ToKeep.push_back(&F); // Or else LTO would make it local.
  if (!canAnchor(F))
    return;

  // The anchor has to be in the function's section group, and LTO may or may
  // not dissolve that. It discards duplicate definitions without one.
  F.setComdat(nullptr);
  addFallbackAnchor(F);
  if (F.hasLocalLinkage())
    keepCallersImportable(F);
}

void SymbolAdder::run(Stage S) {
  if (S == Stage::Final)
    removeFallbackAnchors(M);
  for (Function &F : M) {
    if (F.isDeclarationForLinker() || !F.hasName())
      continue;
    if (S == Stage::PreLink)
      prepareForLTO(F);
    else
      prepareForCodeGen(F);
  }
  if (!ToKeep.empty())
    appendToCompilerUsed(M, ToKeep);
}

void mcount::addGprofSymbols(Module &M, Stage S) { SymbolAdder(M).run(S); }

//===- Request.cpp - The attributes that ask for a hook -------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Request.h"

#include "llvm/IR/Function.h"

using namespace llvm;

/// The attribute SavedPrefix + NAME holds "=" and the value that NAME had, or
/// nothing if it was absent.
constexpr StringLiteral SavedPrefix = "mcount-saved-";

bool mcount::requestsHook(const Function &F) {
  if (F.isDeclarationForLinker())
    return false;
  if (F.hasFnAttribute((SavedPrefix + HookAttr).str()))
    return true;
  // -finstrument-functions-after-inlining uses HookAttr as well.
  return F.getFnAttribute(HookAttr).getValueAsString().ends_with("mcount") ||
         F.getFnAttribute(FEntryAttr).getValueAsString() == "true";
}

bool mcount::prefersInlineCounting(const Function &F) {
  // -mnop-mcount asks for room for a call, and for no counting.
  return F.hasFnAttribute("mcount-inline") && !F.hasFnAttribute("mnop-mcount");
}

void mcount::withdrawRequest(Function &F) {
  restoreAttributes(F);
  F.removeFnAttr(HookAttr);
  F.removeFnAttr(FEntryAttr);
  F.removeFnAttr("mnop-mcount");
  F.removeFnAttr("mrecord-mcount");
}

void mcount::overrideAttribute(Function &F, StringRef Name,
                               std::optional<StringRef> Value) {
  std::optional<StringRef> Old;
  if (F.hasFnAttribute(Name))
    Old = F.getFnAttribute(Name).getValueAsString();
  if (Old == Value)
    return;

  std::string Saved = (SavedPrefix + Name).str();
  if (!F.hasFnAttribute(Saved))
    F.addFnAttr(Saved, Old ? ("=" + *Old).str() : "");
  if (Value)
    F.addFnAttr(Name, *Value);
  else
    F.removeFnAttr(Name);
}

void mcount::restoreAttributes(Function &F) {
  // An attribute set is immutable, so this one outlives the edits.
  for (Attribute Saved : F.getAttributes().getFnAttrs()) {
    StringRef Name = Saved.isStringAttribute() ? Saved.getKindAsString() : "";
    if (!Name.consume_front(SavedPrefix))
      continue;
    StringRef Old = Saved.getValueAsString();
    if (Old.consume_front("="))
      F.addFnAttr(Name, Old);
    else
      F.removeFnAttr(Name);
    F.removeFnAttr(Saved.getKindAsString());
  }
}

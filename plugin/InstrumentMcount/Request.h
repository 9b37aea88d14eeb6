//===- Request.h - The attributes that ask for a hook -----------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// clang -pg emits no call. It leaves a request in a function attribute, which
/// the code generator serves. Attributes stay behind when a function is
/// inlined, so editing them is the one way to choose the hook before a
/// link-time optimizer that may never load this plugin.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_REQUEST_H
#define MCOUNT_PLUGIN_REQUEST_H

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace llvm {
class Function;
} // namespace llvm

namespace mcount {

/// Its value names the hook to call.
constexpr llvm::StringLiteral HookAttr = "instrument-function-entry-inlined";
/// What -mfentry sets in place of HookAttr.
constexpr llvm::StringLiteral FEntryAttr = "fentry-call";

/// Whether \p F is a definition whose -pg request is still to be served.
bool requestsHook(const llvm::Function &F);

/// Whether \p F is to be counted by inline code in place of the hook.
bool prefersInlineCounting(const llvm::Function &F);

/// Leaves \p F as it would be had it been compiled without a hook.
void withdrawRequest(llvm::Function &F);

/// Sets the attribute \p Name, or removes it given no \p Value, in such a way
/// that restoreAttributes() can undo it.
void overrideAttribute(llvm::Function &F, llvm::StringRef Name,
                       std::optional<llvm::StringRef> Value);

/// Gives \p F back the attributes that the front end gave it.
void restoreAttributes(llvm::Function &F);

} // namespace mcount

#endif // MCOUNT_PLUGIN_REQUEST_H

//===- Anchors.h - Labels that stay with a function's code ------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An anchor is a local function symbol, written in module-level assembly, at
/// the start of a section that holds one function. It serves where an alias
/// cannot. It marks the code on ppc64 ELFv1, where an alias is a descriptor.
/// And it keeps nothing alive, yet is still there when the link-time optimizer
/// has renamed the function, or replaced it with clones, which inherit the
/// section.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_ANCHORS_H
#define MCOUNT_PLUGIN_ANCHORS_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace mcount {

enum class AnchorKind {
  /// At the function's first instruction, and of its size.
  Exact,
  /// A few bytes ahead. gprof charges an address to the nearest symbol below it
  /// that it keeps, so this one shows only if it drops the function's own.
  Fallback
};

/// Whether \p F is free to move: the program did not choose its section.
bool canAnchor(const llvm::Function &F);

/// Moves \p F into a section of its own, headed by \p Label.
void addAnchor(llvm::Function &F, llvm::StringRef Label, AnchorKind Kind);

/// Undoes every addAnchor() of a Fallback in \p M.
void removeFallbackAnchors(llvm::Module &M);

} // namespace mcount

#endif // MCOUNT_PLUGIN_ANCHORS_H

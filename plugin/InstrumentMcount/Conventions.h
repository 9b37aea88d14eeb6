//===- Conventions.h - What each target's hook expects ----------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_CONVENTIONS_H
#define MCOUNT_PLUGIN_CONVENTIONS_H

#include "llvm/TargetParser/Triple.h"

namespace mcount {

/// Where a hook looks for the return address of the function that calls it.
enum class ReturnAddressIn {
  /// Wherever the prologue of any function that makes a call puts it.
  AnyFrame,
  /// In the frame record, so the function needs a frame pointer.
  FrameRecord,
  /// In a word pushed just for the call.
  PushedWord,
  /// In the first integer argument.
  Argument,
  /// At Convention::SlotOffset from the stack pointer.
  StackSlot,
  /// In the MIPS assembler temporary, $1.
  AssemblerTemporary
};

struct Convention {
  ReturnAddressIn Where;
  /// The hook's symbol, or the intrinsic that calls it.
  const char *Hook;
  /// Where the code generator can get the call wrong: assembly that takes the
  /// return address as its second argument, puts it in place and jumps to the
  /// hook. See Adapter.h.
  const char *Adapter = nullptr;
  /// The constraint under which Adapter wants the hook's address, if it does.
  const char *HookOperand = "";
  unsigned SlotOffset = 0;
  /// Whether every executable and shared library gets its own copy of the hook.
  bool HookIsLocal = false;
};

/// Returns the convention of \p T, or null if it has none.
const Convention *findConvention(const llvm::Triple &T);

} // namespace mcount

#endif // MCOUNT_PLUGIN_CONVENTIONS_H

//===- PPC64.h - The hook for 64-bit PowerPC --------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An ordinary call from a function that has built its frame, and so has saved
/// its return address 16 bytes into its caller's.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_ARCH_PPC64_H
#define MCOUNT_RUNTIME_ARCH_PPC64_H

#include "Hook.h"

MCOUNT_C_HOOK void _mcount() {
  struct Frame {
    Frame *Caller;
    uintptr_t Condition, SavedLink;
  } *Own = static_cast<Frame *>(__builtin_frame_address(0));
  __mcount_hook(Own->Caller->Caller->SavedLink,
                uintptr_t(__builtin_return_address(0)));
}

#endif // MCOUNT_RUNTIME_ARCH_PPC64_H

//===- AArch64.h - The hook for AArch64 -------------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An ordinary call that should pass the profiled function's return address.
/// clang 19 and earlier pass nothing, but every compiler leaves that address in
/// the function's frame record, so the hook takes it from there.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_ARCH_AARCH64_H
#define MCOUNT_RUNTIME_ARCH_AARCH64_H

#include "Hook.h"

inline uintptr_t withoutSignature(uintptr_t Address) {
  // XPACLRI, which does nothing where there is no pointer authentication.
  asm("mov x30, %0; hint 7; mov %0, x30" : "+r"(Address) : : "x30");
  return Address;
}

MCOUNT_C_HOOK void _mcount() {
  struct Frame {
    Frame *Caller;
    uintptr_t ReturnAddress;
  } *Own = static_cast<Frame *>(__builtin_frame_address(0));
  __mcount_hook(withoutSignature(Own->Caller->ReturnAddress),
                withoutSignature(uintptr_t(__builtin_return_address(0))));
}

#endif // MCOUNT_RUNTIME_ARCH_AARCH64_H

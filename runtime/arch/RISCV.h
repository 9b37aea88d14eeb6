//===- RISCV.h - The hook for RISC-V and LoongArch --------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An ordinary call that passes the profiled function's return address.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_ARCH_RISCV_H
#define MCOUNT_RUNTIME_ARCH_RISCV_H

#include "Hook.h"

MCOUNT_C_HOOK void _mcount(uintptr_t ReturnAddress) {
#ifdef __ANDROID__
  // The NDK's clang may pass nothing, but -pg makes it keep a frame pointer.
  // Just below one are the caller's frame pointer and the return address.
  auto *Own = static_cast<uintptr_t **>(__builtin_frame_address(0));
  ReturnAddress = Own[-2][-1];
#endif
  __mcount_hook(ReturnAddress, uintptr_t(__builtin_return_address(0)));
}

#endif // MCOUNT_RUNTIME_ARCH_RISCV_H

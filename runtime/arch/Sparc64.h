//===- Sparc64.h - The hook for SPARC64 -------------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// It runs after the profiled function's `save`, so that function's return
/// address is in %i7 and its integer arguments are safe. The floating-point
/// ones and the static chain in %g5 are not.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_ARCH_SPARC64_H
#define MCOUNT_RUNTIME_ARCH_SPARC64_H

#include "Hook.h"

#define MCOUNT_FLOATS                                                          \
  ".irp n, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30\n"

// clang-format off
asm(".pushsection .text\n.p2align 2\n"
MCOUNT_ASM_LABEL(mcount) MCOUNT_ASM_LABEL(_mcount) R"(
  .cfi_startproc
  mov %i7, %o0
  save %sp, -304, %sp
  .cfi_window_save
  .cfi_register 15, 31
  .cfi_def_cfa_register 30
)" MCOUNT_FLOATS R"(
  std %f\n, [%sp + 2047 + 176 + \n * 4]
  .endr
  mov %g5, %l0
  mov %i0, %o0
  call __mcount_hook
  mov %i7, %o1
  mov %l0, %g5
)" MCOUNT_FLOATS R"(
  ldd [%sp + 2047 + 176 + \n * 4], %f\n
  .endr
  ret
  restore
  .cfi_endproc
)" MCOUNT_ASM_SIZE(mcount) MCOUNT_ASM_SIZE(_mcount)

// Where a signal handler returns to; see SampleSignal.cpp.
MCOUNT_ASM_LABEL(__mcount_sigreturn) R"(
  mov 101, %g1
  ta 0x6d
)" MCOUNT_ASM_SIZE(__mcount_sigreturn) ".popsection");
// clang-format on

#endif // MCOUNT_RUNTIME_ARCH_SPARC64_H

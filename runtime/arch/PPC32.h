//===- PPC32.h - The hook for 32-bit PowerPC --------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// It runs ahead of the prologue, finds the profiled function's return address
/// at 4(r1), and returns with that address in the link register. Besides the
/// arguments it keeps r11, the static chain, and the condition register, which
/// tells a variadic function about floating-point arguments.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_ARCH_PPC32_H
#define MCOUNT_RUNTIME_ARCH_PPC32_H

#include "Hook.h"

#ifdef _SOFT_FLOAT
#define MCOUNT_EACH_FLOAT(Instruction)
#else
#define MCOUNT_EACH_FLOAT(Instruction)                                         \
  ".irp n, 1, 2, 3, 4, 5, 6, 7, 8\n" Instruction                               \
  " \\n, 56 + \\n * 8(1)\n.endr\n"
#endif

// clang-format off
asm(".pushsection .text\n.p2align 2\n" MCOUNT_ASM_LABEL(_mcount) R"(
  .cfi_startproc
  stwu 1, -128(1)
  .cfi_adjust_cfa_offset 128
  .irp n, 3, 4, 5, 6, 7, 8, 9, 10, 11
  stw \n, \n * 4(1)
  .endr
)" MCOUNT_EACH_FLOAT("stfd") R"(
  lwz 3, 132(1)
  mflr 4
  mfcr 5
  stw 4, 48(1)
  .cfi_rel_offset 65, 48
  stw 5, 52(1)
  bl __mcount_hook@local
  lwz 3, 132(1)
  lwz 4, 48(1)
  lwz 5, 52(1)
  mtlr 3
  mtctr 4
  mtcr 5
)" MCOUNT_EACH_FLOAT("lfd") R"(
  .irp n, 3, 4, 5, 6, 7, 8, 9, 10, 11
  lwz \n, \n * 4(1)
  .endr
  addi 1, 1, 128
  .cfi_adjust_cfa_offset -128
  .cfi_register 65, 66
  bctr
  .cfi_endproc
)" MCOUNT_ASM_SIZE(_mcount) ".popsection");
// clang-format on

#endif // MCOUNT_RUNTIME_ARCH_PPC32_H

//===- I386.h - The hooks for i386 ------------------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Arguments may be in eax, ecx and edx, and the stack may be unaligned.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_ARCH_I386_H
#define MCOUNT_RUNTIME_ARCH_I386_H

#include "Hook.h"

// clang-format off
asm(R"(
  .pushsection .text
  # \from is where the profiled function's return address is, once saving is done.
  .macro hook from
  .cfi_startproc
  endbr32
  .irp reg, eax, ecx, edx
  push %\reg
  .cfi_adjust_cfa_offset 4
  .endr
  mov \from, %eax
  mov 12(%esp), %edx
  call __mcount_hook
  .irp reg, edx, ecx, eax
  pop %\reg
  .cfi_adjust_cfa_offset -4
  .endr
  ret
  .cfi_endproc
  .endm
  .p2align 4
)" MCOUNT_ASM_LABEL(mcount) MCOUNT_ASM_LABEL(_mcount)
"hook 4(%ebp)\n"
MCOUNT_ASM_SIZE(mcount) MCOUNT_ASM_SIZE(_mcount)

".p2align 4\n" MCOUNT_ASM_LABEL(__fentry__)
"hook 16(%esp)\n"
MCOUNT_ASM_SIZE(__fentry__)
".popsection");
// clang-format on

#endif // MCOUNT_RUNTIME_ARCH_I386_H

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
  # \from is where the profiled function's return address is, once ebx holds the
  # stack pointer, 16 bytes lower than on entry.
  .macro hook from
  .cfi_startproc
  endbr32
  .irp reg, eax, ecx, edx, ebx
  push %\reg
  .cfi_adjust_cfa_offset 4
  .endr
  .cfi_rel_offset ebx, 0
  mov %esp, %ebx
  .cfi_def_cfa_register ebx
  and $-16, %esp
  sub $8, %esp
  pushl 16(%ebx)
  pushl \from
  call __mcount_hook
  mov %ebx, %esp
  .cfi_def_cfa_register esp
  .irp reg, ebx, edx, ecx, eax
  pop %\reg
  .cfi_adjust_cfa_offset -4
  .cfi_restore \reg
  .endr
  ret
  .cfi_endproc
  .endm
  .p2align 4
)" MCOUNT_ASM_LABEL(mcount) MCOUNT_ASM_LABEL(_mcount)
"hook 4(%ebp)\n"
MCOUNT_ASM_SIZE(mcount) MCOUNT_ASM_SIZE(_mcount)

".p2align 4\n" MCOUNT_ASM_LABEL(__fentry__)
"hook 20(%ebx)\n"
MCOUNT_ASM_SIZE(__fentry__)
".popsection");
// clang-format on

#endif // MCOUNT_RUNTIME_ARCH_I386_H

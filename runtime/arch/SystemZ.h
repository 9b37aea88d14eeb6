//===- SystemZ.h - The hooks for SystemZ ------------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Both run ahead of the prologue, so the register save area above the stack
/// pointer is still the profiled function's. _mcount finds that function's
/// return address at 8(%r15); __fentry__ finds it in r14, and its own in r0.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_ARCH_SYSTEMZ_H
#define MCOUNT_RUNTIME_ARCH_SYSTEMZ_H

#include "Hook.h"

#ifdef __VX__
#define MCOUNT_IF_VECTOR(Text) Text "\n"
#else
#define MCOUNT_IF_VECTOR(Text)
#endif

// clang-format off
asm(R"(
  .pushsection .text
  .macro enter
  aghi %r15, -384
  .cfi_adjust_cfa_offset 384
  stmg %r0, %r5, 160(%r15)
  stg %r14, 208(%r15)
  .cfi_rel_offset %r14, 208
  .irp n, 0, 2, 4, 6
  std %f\n, 224 + \n * 4(%r15)
  .endr
)" MCOUNT_IF_VECTOR("vstm %v24, %v31, 256(%r15)") R"(
  .endm

  .macro call_and_leave
  brasl %r14, __mcount_hook
)" MCOUNT_IF_VECTOR("vlm %v24, %v31, 256(%r15)") R"(
  .irp n, 0, 2, 4, 6
  ld %f\n, 224 + \n * 4(%r15)
  .endr
  lmg %r0, %r5, 160(%r15)
  lg %r14, 208(%r15)
  .cfi_restore %r14
  aghi %r15, 384
  .cfi_adjust_cfa_offset -384
  .endm
  .p2align 3
)" MCOUNT_ASM_LABEL(mcount) MCOUNT_ASM_LABEL(_mcount) R"(
  .cfi_startproc
  enter
  lg %r2, 392(%r15)
  lgr %r3, %r14
  call_and_leave
  br %r14
  .cfi_endproc
)" MCOUNT_ASM_SIZE(mcount) MCOUNT_ASM_SIZE(_mcount)

MCOUNT_ASM_LABEL(__fentry__) R"(
  .cfi_startproc
  enter
  lgr %r2, %r14
  lgr %r3, %r0
  call_and_leave
  lgr %r1, %r0
  br %r1
  .cfi_endproc
)" MCOUNT_ASM_SIZE(__fentry__)
".popsection");
// clang-format on

#endif // MCOUNT_RUNTIME_ARCH_SYSTEMZ_H

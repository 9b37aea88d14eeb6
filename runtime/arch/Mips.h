//===- Mips.h - The hook for MIPS o32 and n64 -------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// It finds the profiled function's return address in $1 and returns with it in
/// $31. On o32 it also pops 8 bytes. Not every caller sets $25, so it finds the
/// C++ half by that function's distance from here.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_ARCH_MIPS_H
#define MCOUNT_RUNTIME_ARCH_MIPS_H

#include "Hook.h"

#ifdef __LP64__
#define MCOUNT_STORE "sd"
#define MCOUNT_LOAD "ld"
#define MCOUNT_ADD "daddu"
#define MCOUNT_POPPED "0"
#define MCOUNT_FLOATS "12, 13, 14, 15, 16, 17, 18, 19"
#else
#define MCOUNT_STORE "sw"
#define MCOUNT_LOAD "lw"
#define MCOUNT_ADD "addu"
#define MCOUNT_POPPED "8"
#define MCOUNT_FLOATS "12, 14"
#endif

#define MCOUNT_EACH_INTEGER(Instruction)                                       \
  ".irp n, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 15, 25, 28, 31\n" Instruction       \
  " $\\n, 16 + \\n * 8($29)\n.endr\n"
#ifdef __mips_soft_float
#define MCOUNT_EACH_FLOAT(Instruction)
#else
#define MCOUNT_EACH_FLOAT(Instruction)                                         \
  ".irp n, " MCOUNT_FLOATS "\n" Instruction " $f\\n, 48 + \\n * "              \
  "8($29)\n.endr\n"
#endif

// clang-format off
asm(R"(
  .pushsection .text
  .set push
  .set noreorder
  .set noat
  .p2align 2
)" MCOUNT_ASM_LABEL(_mcount)
MCOUNT_ADD " $29, $29, -272\n"
MCOUNT_EACH_INTEGER(MCOUNT_STORE)
MCOUNT_EACH_FLOAT("sdc1") R"(
  move $5, $31
  bal 1f
  move $4, $1
  .word __mcount_hook - .
1:
  lw $25, 0($31)
)" MCOUNT_ADD R"( $25, $25, $31
  jalr $25
  nop
)" MCOUNT_EACH_FLOAT("ldc1")
MCOUNT_EACH_INTEGER(MCOUNT_LOAD)
MCOUNT_ADD " $29, $29, 272 + " MCOUNT_POPPED R"(
  move $24, $31
  jr $24
  move $31, $1
)" MCOUNT_ASM_SIZE(_mcount) R"(
  .set pop
  .popsection
)");
// clang-format on

#endif // MCOUNT_RUNTIME_ARCH_MIPS_H

//===- ARM.h - The hooks for ARM and Thumb ----------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// __gnu_mcount_nc is called with the profiled function's return address
/// pushed, pops it into lr, and keeps the argument registers.
///
/// clang, the NDK's too, calls mcount instead unless told otherwise. That is an
/// ordinary call from a function with a frame record, which is at r7 in Thumb
/// code and at r11 in ARM code.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_ARCH_ARM_H
#define MCOUNT_RUNTIME_ARCH_ARM_H

#include "Hook.h"

#ifdef __ARM_PCS_VFP
#define MCOUNT_IF_VFP(Text) Text "\n"
#else
#define MCOUNT_IF_VFP(Text)
#endif

// clang-format off
asm(R"(
  .pushsection .text
  .syntax unified
  .arm
  .p2align 2
)" MCOUNT_ASM_LABEL(__gnu_mcount_nc) R"(
  push {r0-r4, lr}
  mov r4, sp
  bic r0, r4, #7
  mov sp, r0
)" MCOUNT_IF_VFP("vpush {d0-d7}") R"(
  ldr r0, [r4, #24]
  mov r1, lr
  bl __mcount_hook
)" MCOUNT_IF_VFP("vpop {d0-d7}") R"(
  mov sp, r4
  pop {r0-r4, ip, lr}
  bx ip
)" MCOUNT_ASM_SIZE(__gnu_mcount_nc)

MCOUNT_ASM_LABEL(mcount) R"(
  tst lr, #1
  ldrne r0, [r7, #4]
  ldreq r0, [r11, #4]
  mov r1, lr
  b __mcount_hook
)" MCOUNT_ASM_SIZE(mcount)
".popsection");

// clang 19 reads the thread pointer through this function, which bionic has
// only from API level 29.
#if defined(__ANDROID__) && __ANDROID_API__ < 29
asm(R"(
  .pushsection .text
  .arm
  .p2align 2
)" MCOUNT_ASM_LABEL(__aeabi_read_tp) R"(
  mrc p15, 0, r0, c13, c0, 3
  bx lr
)" MCOUNT_ASM_SIZE(__aeabi_read_tp)
".popsection");
#endif
// clang-format on

#endif // MCOUNT_RUNTIME_ARCH_ARM_H

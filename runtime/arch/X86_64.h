//===- X86_64.h - The hooks for x86-64 --------------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Each entry point puts a key in r10 and r9 and its salt in rax, and tries the
/// cache as Inline.h describes. That needs so few registers that it pays to do
/// it here; on a miss it saves the rest and goes on in C++.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_ARCH_X86_64_H
#define MCOUNT_RUNTIME_ARCH_X86_64_H

#include "Hook.h"
#include "KnownThreads.h"
#include "mcount/Inline.h"

static_assert(mcount::abi::SaltMultiplier == 0x9e3779b97f4a7c15 &&
              offsetof(mcount::abi::Function, Salt) == 0 &&
              offsetof(mcount::format::Record, Count) == 16);
static_assert(mcount::rt::ThreadMultiplier == 0x61c88647 &&
              mcount::rt::KnownThreads::Bits == 10 &&
              offsetof(mcount::rt::Thread, Pointer) == 0 &&
              offsetof(mcount::rt::Thread, Table) == 8);

// clang-format off
/// The preserving variant of Name. Salt is the code that puts the salt in rax.
#define MCOUNT_PRESERVING(Name, Salt, Slow, Done)                              \
  ".p2align 6\n" MCOUNT_ASM_LABEL(Name##_preserving)                           \
  ".cfi_startproc\n" Salt "\nlook_up " #Slow ", " #Done "\n.cfi_endproc\n"     \
  MCOUNT_ASM_SIZE(Name##_preserving)

asm(R"(
  .pushsection .text
  .macro save regs:vararg
  .irp reg, \regs
  push %\reg
  .cfi_adjust_cfa_offset 8
  .endr
  .endm

  .macro restore regs:vararg
  .irp reg, \regs
  pop %\reg
  .cfi_adjust_cfa_offset -8
  .endr
  .endm

  .macro salt_for_r9
  movabs $0x9e3779b97f4a7c15, %rax
  imul %r9, %rax
  rol $32, %rax
  .endm

  .macro finish done
  mov -8(%rsp), %r10
  .cfi_remember_state
  \done
  .cfi_restore_state
  .endm

  # \done runs with the record in rax, and returns. r10 waits in the red zone.
  .macro look_up slow, done
  mov %r10, -8(%rsp)
  xor %rax, %r10
)" MCOUNT_X86_64_PROBE("%rax", "%r10", "%r11") R"(
  jne 3f
  finish \done
1:
  # There is no slot. This is KnownThreads::find(), and then findCached().
  mov __mcount_known_threads(%rip), %rax
  test %rax, %rax
  jz 3f
  imul $0x61c88647, %fs:0, %r11d
  shr $22, %r11d
  mov (%rax, %r11, 8), %rax
  test %rax, %rax
  jz 3f
  mov %fs:0, %r11
  cmp %r11, (%rax)
  jne 3f
  mov 8(%rax), %rax
  mov 8(%rax), %r11
  and %r10, %r11
  add 16(%rax, %r11, 8), %rax
  cmp %r10, (%rax)
  jne 3f
  finish \done
3:
  mov -8(%rsp), %r10
  lea \slow(%rip), %rax
  call __mcount_call_preserving
  \done
  .endm

  .macro count_and_return
  incq 16(%rax)
  ret
  .endm

  .macro count_and_restore
  incq 16(%rax)
  restore r11, r10, r9, rax
  ret
  .endm

  # \from is where the profiled function's return address is, once saving is done.
  .macro hook from
  .cfi_startproc
  endbr64
  save rax, r9, r10, r11
  mov \from, %r10
  mov 32(%rsp), %r9
  salt_for_r9
  look_up __mcount_find_hook, count_and_restore
  .cfi_endproc
  .endm

  # Calls rax(r10, r9) on an aligned stack.
  .p2align 4
  .type __mcount_call_preserving, @function
__mcount_call_preserving:
  .cfi_startproc
  save rdi, rsi, rdx, rcx, r8, r9, r10, rbx
  .cfi_rel_offset rbx, 0
  mov %rsp, %rbx
  .cfi_def_cfa_register rbx
  and $-16, %rsp
  mov %r10, %rdi
  mov %r9, %rsi
  call *%rax
  mov %rbx, %rsp
  .cfi_def_cfa_register rsp
  restore rbx
  .cfi_restore rbx
  restore r10, r9, r8, rcx, rdx, rsi, rdi
  ret
  .cfi_endproc
)" MCOUNT_ASM_SIZE(__mcount_call_preserving)

MCOUNT_PRESERVING(__mcount_find_call, "mov (%r9), %rax", __mcount_find_call, ret)
MCOUNT_PRESERVING(__mcount_count_call, "mov (%r9), %rax", __mcount_find_call,
                  count_and_return)
MCOUNT_PRESERVING(__mcount_find_tail, "salt_for_r9", __mcount_find_tail, ret)

MCOUNT_ASM_LABEL(__mcount_find_call_stacked) R"(
  .cfi_startproc
  save rax, r9, r10, r11
  mov 8(%rbp), %r10
  mov 40(%rsp), %r9
  call __mcount_find_call_preserving
  mov %rax, 40(%rsp)
  restore r11, r10, r9, rax
  ret
  .cfi_endproc
)" MCOUNT_ASM_SIZE(__mcount_find_call_stacked)

".p2align 6\n" MCOUNT_ASM_LABEL(mcount) MCOUNT_ASM_LABEL(_mcount)
"hook 8(%rbp)\n"
MCOUNT_ASM_SIZE(mcount) MCOUNT_ASM_SIZE(_mcount)

".p2align 6\n" MCOUNT_ASM_LABEL(__fentry__)
"hook 40(%rsp)\n"
MCOUNT_ASM_SIZE(__fentry__)
".popsection");
// clang-format on

#endif // MCOUNT_RUNTIME_ARCH_X86_64_H

//===- Hook.h - Each target's standard -pg hook -----------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The hooks are weak, so that a program may use their names for itself.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_HOOK_H
#define MCOUNT_RUNTIME_HOOK_H

#include "Target.h"

#ifdef __i386__
/// Memory is slow to pass arguments in, and a hook does not align the stack.
#define MCOUNT_IN_REGISTERS __attribute__((regparm(3)))
#define MCOUNT_ALIGNS_STACK __attribute__((force_align_arg_pointer))
#else
#define MCOUNT_IN_REGISTERS
#define MCOUNT_ALIGNS_STACK
#endif

/// What the hooks call, given the profiled function's return address and their
/// own.
MCOUNT_ENTRY MCOUNT_IN_REGISTERS void __mcount_hook(uintptr_t ReturnAddress,
                                                    uintptr_t HookReturn);

#define MCOUNT_ASM_LABEL(Name)                                                 \
  ".weak " #Name "\n.hidden " #Name "\n.type " #Name ", %function\n" #Name ":" \
  "\n"
#define MCOUNT_ASM_SIZE(Name) ".size " #Name ", . - " #Name "\n"

/// A hook that compilers call as they would any C function.
#define MCOUNT_C_HOOK extern "C" __attribute__((visibility("hidden"), weak))

#if defined(__x86_64__) && defined(__LP64__)
#include "arch/X86_64.h"
#elif defined(__i386__)
#include "arch/I386.h"
#elif defined(__aarch64__)
#include "arch/AArch64.h"
#elif defined(__arm__)
#include "arch/ARM.h"
#elif defined(__s390x__)
#include "arch/SystemZ.h"
#elif defined(__powerpc64__)
#include "arch/PPC64.h"
#elif defined(__powerpc__)
#include "arch/PPC32.h"
#elif defined(__riscv) || defined(__loongarch__)
#include "arch/RISCV.h"
#elif defined(__mips__) && _MIPS_SIM != _ABIN32
#include "arch/Mips.h"
#elif defined(__sparc__) && defined(__arch64__)
#include "arch/Sparc64.h"
#else
#error "InstrumentMcount's runtime does not support this target"
#endif

#endif // MCOUNT_RUNTIME_HOOK_H

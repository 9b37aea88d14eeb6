//===- Conventions.cpp - What each target's hook expects ------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Conventions.h"

using namespace llvm;
using namespace mcount;

constexpr Convention X86 = {ReturnAddressIn::FrameRecord, "mcount"};
constexpr Convention PPC64 = {ReturnAddressIn::AnyFrame, "_mcount"};
constexpr Convention Sparc64 = {ReturnAddressIn::AnyFrame, "mcount"};
constexpr Convention ARM = {ReturnAddressIn::PushedWord,
                            "llvm.arm.gnu.eabi.mcount"};

constexpr Convention AArch64 = {ReturnAddressIn::Argument, "_mcount",
                                "mov x0, x1; b _mcount"};
constexpr Convention RISCV64 = {ReturnAddressIn::Argument, "_mcount",
                                "mv a0, a1; tail _mcount"};
constexpr Convention LoongArch64 = {ReturnAddressIn::Argument, "_mcount",
                                    "move $$a0, $$a1; b %plt(_mcount)"};

constexpr Convention SystemZ = {ReturnAddressIn::StackSlot, "mcount",
                                "stg %r3, 8(%r15); jg mcount@PLT",
                                /*HookOperand=*/"", /*SlotOffset=*/8};

// glibc has this hook in libc_nonshared.a. Unless it binds locally, GNU ld
// gives a shared library a writable and executable PLT.
constexpr Convention PPC32 = {ReturnAddressIn::StackSlot,
                              "_mcount",
                              ".hidden _mcount; stw 4, 4(1); b _mcount",
                              /*HookOperand=*/"",
                              /*SlotOffset=*/4,
                              /*HookIsLocal=*/true};

// The o32 hook pops two words.
constexpr Convention Mips32 = {
    ReturnAddressIn::AssemblerTemporary, "_mcount",
    ".set noat; .set noreorder; move $$1, $$5; jr $0; addiu $$sp, $$sp, -8",
    /*HookOperand=*/"{$25}"};
constexpr Convention Mips64 = {
    ReturnAddressIn::AssemblerTemporary, "_mcount",
    ".set noat; .set noreorder; jr $0; move $$1, $$5", /*HookOperand=*/"{$25}"};

const Convention *mcount::findConvention(const Triple &T) {
  if (!T.isOSLinux())
    return nullptr;
  switch (T.getArch()) {
  case Triple::x86:
  case Triple::x86_64:
    return &X86;
  case Triple::aarch64:
  case Triple::aarch64_be:
    return &AArch64;
  case Triple::arm:
  case Triple::armeb:
  case Triple::thumb:
  case Triple::thumbeb:
    return &ARM;
  case Triple::systemz:
    return &SystemZ;
  case Triple::ppc:
    return &PPC32;
  case Triple::ppc64:
  case Triple::ppc64le:
    return &PPC64;
  case Triple::riscv64:
    return &RISCV64;
  case Triple::loongarch64:
    return &LoongArch64;
  case Triple::mips:
  case Triple::mipsel:
    return &Mips32;
  case Triple::mips64:
  case Triple::mips64el:
    return &Mips64;
  case Triple::sparcv9:
    return &Sparc64;
  default:
    return nullptr;
  }
}

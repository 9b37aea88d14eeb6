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
constexpr Convention Mips = {ReturnAddressIn::AssemblerTemporary, "_mcount"};
constexpr Convention ARM = {ReturnAddressIn::PushedWord,
                            "llvm.arm.gnu.eabi.mcount"};

// The saved address may be signed. "hint #7" strips the signature from x30.
constexpr Convention AArch64 = {ReturnAddressIn::Argument, "_mcount",
                                "mov x1, x30\n"
                                "\t.cfi_register x30, x1\n"
                                "\tldr x30, [x29, #8]\n"
                                "\thint #7\n"
                                "\tmov x0, x30\n"
                                "\tmov x30, x1\n"
                                "\t.cfi_restore x30\n"
                                "\tb _mcount"};

constexpr Convention RISCV64 = {ReturnAddressIn::Argument, "_mcount",
                                "ld a0, -8(s0)\n"
                                "\ttail _mcount"};

constexpr Convention LoongArch64 = {ReturnAddressIn::Argument, "_mcount",
                                    "ld.d $$a0, $$fp, -8\n"
                                    "\tb %plt(_mcount)"};

constexpr Convention SystemZ = {ReturnAddressIn::StackSlot, "mcount",
                                "lg %r1, 0(%r15)\n"
                                "\tmvc 8(8,%r15), 112(%r1)\n"
                                "\tjg mcount@PLT",
                                /*SlotOffset=*/8};

// glibc has this hook in libc_nonshared.a. Unless it binds locally, GNU ld
// gives a shared library a writable and executable PLT.
constexpr Convention PPC32 = {ReturnAddressIn::StackSlot, "_mcount",
                              "lwz 11, 0(1)\n"
                              "\tlwz 0, 4(11)\n"
                              "\tstw 0, 4(1)\n"
                              "\t.hidden _mcount\n"
                              "\tb _mcount",
                              /*SlotOffset=*/4, /*HookIsLocal=*/true};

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
  case Triple::mips64:
  case Triple::mips64el:
    return &Mips;
  case Triple::sparcv9:
    return &Sparc64;
  default:
    return nullptr;
  }
}

//===- CallSites.h - Keeping return addresses in their function -*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_CALLSITES_H
#define MCOUNT_PLUGIN_CALLSITES_H

namespace llvm {
class Function;
} // namespace llvm

namespace mcount {

/// Lays \p F out so that gprof, which knows a caller only by a return address
/// that glibc has rounded down, finds that address in \p F.
void containReturnAddresses(llvm::Function &F);

} // namespace mcount

#endif // MCOUNT_PLUGIN_CALLSITES_H

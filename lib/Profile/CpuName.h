//===- CpuName.h - Names the CPU that a profile came from -------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PROFILE_CPUNAME_H
#define MCOUNT_PROFILE_CPUNAME_H

#include "llvm/ADT/StringRef.h"
#include <set>
#include <string>

namespace mcount {

/// A name for each kind of core in \p CpuInfo, which holds lines from the
/// /proc/cpuinfo of any architecture.
std::set<std::string> cpuNames(llvm::StringRef CpuInfo);

} // namespace mcount

#endif // MCOUNT_PROFILE_CPUNAME_H

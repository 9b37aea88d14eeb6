//===- Json.h - The profile as a JSON object --------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_REPORT_JSON_H
#define MCOUNT_REPORT_JSON_H

#include "Analysis/CallGraph.h"
#include "llvm/Support/JSON.h"

namespace mcount {

/// Writes the attributes that describe the profile as a whole.
void writeJsonOverview(const CallGraph &G, llvm::json::OStream &J);

/// The position of each function in \p Order.
std::vector<uint32_t> positionsIn(llvm::ArrayRef<FunctionId> Order,
                                  const Program &P);

} // namespace mcount

#endif // MCOUNT_REPORT_JSON_H

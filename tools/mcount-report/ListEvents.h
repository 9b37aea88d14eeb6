//===- ListEvents.h - The events of this machine ----------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_TOOLS_MCOUNT_REPORT_LISTEVENTS_H
#define MCOUNT_TOOLS_MCOUNT_REPORT_LISTEVENTS_H

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace mcount {

/// Lists each value of MCOUNT_EVENT that the kernel lets this user sample.
void listEvents(llvm::raw_ostream &OS);

} // namespace mcount

#endif // MCOUNT_TOOLS_MCOUNT_REPORT_LISTEVENTS_H

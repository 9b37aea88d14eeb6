//===- Names.h - Symbol names that gprof keeps ------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// gprof ignores a local symbol that has a '$' or a '.' in its name, and
/// charges its calls and time to the function before it. (It means to keep
/// suffixes such as ".1", but then reads on into the next name.)
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_NAMES_H
#define MCOUNT_PLUGIN_NAMES_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace mcount {

/// Whether gprof keeps a local symbol called \p Name.
bool gprofKeeps(llvm::StringRef Name);

/// Returns a name that gprof keeps and that reads like \p Name, with \p Tag
/// added. A mangled name still demangles:
///
///   work.avx2            work_avx2
///   _ZL4workv.llvm.123   _ZL4workv              work()
///   _Z4taskv.resume      _ZZ4taskvE6resume      task()::resume
///   _ZZ4mainENK3$_0clEv  _ZZ4mainENK3__0clEv    main::__0::operator()() const
std::string gprofName(llvm::StringRef Name, llvm::StringRef Tag = "");

} // namespace mcount

#endif // MCOUNT_PLUGIN_NAMES_H

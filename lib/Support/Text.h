//===- Text.h - Names and numbers as text -----------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_SUPPORT_TEXT_H
#define MCOUNT_SUPPORT_TEXT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/raw_ostream.h"
#include <cmath>
#include <string>

namespace mcount {

/// \p Text with control characters and bytes that are not UTF-8 written as
/// \\xNN, so that a name can neither end a line nor steer a terminal.
std::string printable(llvm::StringRef Text);

/// The columns that printable text takes on a terminal.
size_t columnsOf(llvm::StringRef Text);

/// \p Text in at most \p Columns columns, with "..." for its middle if need be.
std::string shorten(llvm::StringRef Text, size_t Columns);

/// \p Value, which is not negative, rounded and held to 64 bits.
inline uint64_t wholeNumber(double Value) {
  return Value < 0x1p64 ? static_cast<uint64_t>(std::round(Value)) : UINT64_MAX;
}

/// As in "1,234,567".
std::string withCommas(uint64_t Value);

/// As in "1 call" and "1,200 calls".
std::string counted(uint64_t Count, llvm::StringRef Noun);

/// Prints as printf's "%*.*f" does, several times as fast.
struct Fixed {
  double Value;
  unsigned Decimals;
  unsigned Width = 0;

  std::string str() const;
};
llvm::raw_ostream &operator<<(llvm::raw_ostream &OS, const Fixed &Number);

/// Prints as printf's "%*lu" does: a negative width pads on the right.
struct Padded {
  uint64_t Value;
  int Width;
};
llvm::raw_ostream &operator<<(llvm::raw_ostream &OS, const Padded &Number);

} // namespace mcount

#endif // MCOUNT_SUPPORT_TEXT_H

//===- Text.cpp - Names and numbers as text -------------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"
#include <charconv>
#include <limits>

using namespace llvm;

/// The length of the printable character that starts \p Text, or 0.
static size_t printableLength(StringRef Text) {
  if (isASCII(Text.front()))
    return isPrint(Text.front());
  const UTF8 *Next = Text.bytes_begin();
  UTF32 Char = 0;
  if (convertUTF8Sequence(&Next, Text.bytes_end(), &Char, strictConversion) !=
          conversionOK ||
      !sys::unicode::isPrintable(static_cast<int>(Char)))
    return 0;
  return Next - Text.bytes_begin();
}

std::string mcount::printable(StringRef Text) {
  if (all_of(Text, isPrint))
    return Text.str();
  std::string Result;
  while (!Text.empty()) {
    size_t Length = printableLength(Text);
    if (Length)
      Result += Text.take_front(Length);
    else
      Result += "\\x" + toHex(Text.take_front(), /*LowerCase=*/true);
    Text = Text.drop_front(std::max<size_t>(Length, 1));
  }
  return Result;
}

size_t mcount::columnsOf(StringRef Text) {
  return std::max(sys::unicode::columnWidthUTF8(Text), 0);
}

std::string mcount::shorten(StringRef Text, size_t Columns) {
  if (columnsOf(Text) <= Columns)
    return Text.str();
  // No character has more columns than bytes, so counting bytes is safe.
  StringRef Dots = "...";
  size_t Room = Columns - std::min(Columns, Dots.size());
  size_t HeadEnd = Room - Room / 3, TailStart = Text.size() - Room / 3;
  auto InsideCharacter = [&](size_t I) {
    return I < Text.size() && (Text[I] & 0xc0) == 0x80;
  };
  while (InsideCharacter(HeadEnd))
    --HeadEnd;
  while (InsideCharacter(TailStart))
    ++TailStart;
  return (Text.take_front(HeadEnd) + Dots + Text.drop_front(TailStart)).str();
}

std::string mcount::withCommas(uint64_t Value) {
  std::string Text = utostr(Value);
  for (size_t I = Text.size(); I > 3;)
    Text.insert(I -= 3, ",");
  return Text;
}

std::string mcount::counted(uint64_t Count, StringRef Noun) {
  return withCommas(Count) + " " + Noun.str() + (Count == 1 ? "" : "s");
}

std::string mcount::Fixed::str() const {
  std::string Text;
  raw_string_ostream(Text) << *this;
  return Text;
}

raw_ostream &mcount::operator<<(raw_ostream &OS, const Fixed &Number) {
  char Digits[std::numeric_limits<double>::max_exponent10 + 32];
  size_t Size =
      std::to_chars(Digits, std::end(Digits), Number.Value,
                    std::chars_format::fixed, static_cast<int>(Number.Decimals))
          .ptr -
      Digits;
  if (Size < Number.Width)
    OS.indent(Number.Width - Size);
  return OS.write(Digits, Size);
}

raw_ostream &mcount::operator<<(raw_ostream &OS, const Padded &Number) {
  char Digits[std::numeric_limits<uint64_t>::digits10 + 1];
  auto Size = static_cast<int>(
      std::to_chars(Digits, std::end(Digits), Number.Value).ptr - Digits);
  OS.indent(std::max(Number.Width - Size, 0)).write(Digits, Size);
  return OS.indent(std::max(-Number.Width - Size, 0));
}

//===- Table.cpp - Text fitted to the terminal ----------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Report/Table.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace mcount;

void Table::print(raw_ostream &OS, size_t Columns) const {
  constexpr size_t Gap = 2, MinNameWidth = 12;
  std::vector<size_t> Widths(Rows.front().size() - 1);
  for (const Row &Cells : Rows)
    for (auto [Width, Cell] : zip(Widths, Cells))
      Width = std::max(Width, Cell.size());
  size_t Used = 0;
  for (size_t Width : Widths)
    Used += Width + Gap;
  size_t Room =
      Columns ? std::max(Columns, Used + MinNameWidth) - Used : SIZE_MAX;
  for (const Row &Cells : Rows) {
    for (auto [Width, Cell] : zip(Widths, Cells))
      (OS.indent(Width - Cell.size()) << Cell).indent(Gap);
    OS << shorten(Cells.back(), Room) << '\n';
  }
}

void mcount::printWrapped(raw_ostream &OS, const Twine &Text, size_t Columns) {
  constexpr unsigned Indent = 2;
  std::string Words = Text.str();
  size_t Column = 0;
  for (StringRef Word : split(Words, ' ')) {
    size_t Width = columnsOf(Word);
    if (Column && Columns && Column + 1 + Width > Columns) {
      (OS << '\n').indent(Indent);
      Column = Indent;
    } else if (Column) {
      OS << ' ';
      ++Column;
    }
    OS << Word;
    Column += Width;
  }
  OS << '\n';
}

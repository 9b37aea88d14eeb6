//===- Table.h - Text fitted to the terminal --------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_REPORT_TABLE_H
#define MCOUNT_REPORT_TABLE_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/raw_ostream.h"
#include <string>
#include <vector>

namespace mcount {

/// Columns of figures, aligned right, and then one of names.
class Table {
public:
  using Row = std::vector<std::string>;

  /// Rows have as many cells as \p Heading.
  explicit Table(Row Heading) : Rows{std::move(Heading)} {}

  void add(Row Cells) { Rows.push_back(std::move(Cells)); }
  /// Shortens the names to fit \p Columns, unless that is 0.
  void print(llvm::raw_ostream &OS, size_t Columns) const;

private:
  std::vector<Row> Rows;
};

/// Prints \p Text broken at spaces to fit \p Columns, unless that is 0. Lines
/// after the first are indented.
void printWrapped(llvm::raw_ostream &OS, const llvm::Twine &Text,
                  size_t Columns);

} // namespace mcount

#endif // MCOUNT_REPORT_TABLE_H

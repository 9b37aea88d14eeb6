//===- Names.cpp - Symbol names that gprof keeps --------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Names.h"

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

bool mcount::gprofKeeps(StringRef Name) {
  return Name.find_first_of("$.") == StringRef::npos;
}

std::string mcount::gprofName(StringRef Name, StringRef Tag) {
  Name.consume_front("\1");
  SmallVector<StringRef, 4> Parts;
  Name.split(Parts, '.');

  SmallVector<StringRef, 4> Suffixes;
  for (size_t I = 1; I < Parts.size(); ++I) {
    // These and the hash after them only tell one module from another.
    if (Parts[I] == "llvm" || Parts[I] == "__uniq")
      ++I;
    else
      Suffixes.push_back(Parts[I]);
  }
  if (!Tag.empty())
    Suffixes.push_back(Tag);

  std::string Result = Parts[0].str();
  std::string Suffix = join(Suffixes, "_");
  if (StringRef Encoding = Parts[0];
      !Suffix.empty() && Encoding.consume_front("_Z")) {
    // Mangle the suffix as a name that is local to the function.
    if (isDigit(Suffix[0]))
      Suffix.insert(0, "_");
    Result = ("_ZZ" + Encoding + "E" + Twine(Suffix.size()) + Suffix).str();
  } else if (!Suffix.empty()) {
    Result += "_" + Suffix;
  }

  for (char &C : Result)
    if (isASCII(C) && !isAlnum(C))
      C = '_';
  return Result;
}

//===- Anchors.cpp - Labels that stay with a function's code --------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Anchors.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

constexpr StringLiteral FallbackPrefix = ".text.mcount.";

bool mcount::canAnchor(const Function &F) {
  // clang puts C++ initializers in this section, only for locality.
  return !F.hasSection() || F.getSection() == ".text.startup";
}

void mcount::addAnchor(Function &F, StringRef Label, AnchorKind Kind) {
  StringRef Prefix = Kind == AnchorKind::Exact ? ".text." : FallbackPrefix;
  F.setSection((Prefix + Label).str());
  std::string Flags = R"("ax",%progbits)";
  if (const Comdat *Group = F.getComdat())
    Flags = formatv(R"("axG",%progbits,"{0}",comdat)", Group->getName());

  // Subsection 1 follows the code. Its padding keeps the return address of a
  // final call out of the next function.
  StringRef Body = Kind == AnchorKind::Exact
                       ? R"(.subsection 1; .size "{2}",.-"{2}")"
                       : R"(.zero 4; .size "{2}",4; .subsection 1; .zero 4)";
  // Full LTO may join two modules that were compiled from the same file.
  std::string Line = (R"(.ifndef "{2}"; .pushsection "{0}",{1}; .p2align 2; )"
                      R"(.type "{2}",%function; "{2}": )" +
                      Body + "; .popsection; .endif")
                         .str();
  F.getParent()->appendModuleInlineAsm(
      formatv(Line.c_str(), F.getSection(), Flags, Label).str());
}

void mcount::removeFallbackAnchors(Module &M) {
  std::string Kept;
  for (StringRef Rest = M.getModuleInlineAsm(); !Rest.empty();) {
    StringRef Line;
    std::tie(Line, Rest) = Rest.split('\n');
    if (!Line.contains(FallbackPrefix))
      Kept += (Line + "\n").str();
  }
  M.setModuleInlineAsm(Kept);

  for (Function &F : M)
    if (F.getSection().starts_with(FallbackPrefix))
      F.setSection("");
}

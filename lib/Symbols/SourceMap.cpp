//===- SourceMap.cpp - From addresses to source lines ---------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Symbols/SourceMap.h"
#include "llvm/DebugInfo/Symbolize/SymbolizableModule.h"
#include "llvm/DebugInfo/Symbolize/Symbolize.h"
#include "llvm/Object/ELFObjectFile.h"

using namespace llvm;
using namespace mcount;

SourceMap::SourceMap() {
  symbolize::LLVMSymbolizer::Options Options;
  Options.Demangle = false;
  Options.UseSymbolTable = false;
  Symbolizer = std::make_unique<symbolize::LLVMSymbolizer>(Options);
}

SourceMap::~SourceMap() = default;

std::vector<SourceFrame> SourceMap::frames(const Binary &B, uint64_t Address) {
  std::vector<SourceFrame> Frames;
  std::optional<DIInliningInfo> Info =
      expectedToOptional(Symbolizer->symbolizeInlinedCode(
          B.debugFile().object(),
          {Address, object::SectionedAddress::UndefSection}));
  for (uint32_t I = Info ? Info->getNumberOfFrames() : 0; I--;) {
    DILineInfo &F = *Info->getMutableFrame(I);
    if (F.FileName == DILineInfo::BadString)
      return {};
    if (F.FunctionName == DILineInfo::BadString)
      F.FunctionName.clear();
    Frames.push_back({std::move(F.FunctionName), std::move(F.FileName), F.Line,
                      F.StartLine, F.Discriminator});
  }
  return Frames;
}

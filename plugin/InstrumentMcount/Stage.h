//===- Stage.h - How far compilation has come -------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_STAGE_H
#define MCOUNT_PLUGIN_STAGE_H

namespace mcount {

enum class Stage {
  /// A link-time optimizer will yet inline, rename and clone functions, and it
  /// may not load this plugin. Whatever is done now must survive that.
  PreLink,
  /// Only code generation remains.
  Final
};

} // namespace mcount

#endif // MCOUNT_PLUGIN_STAGE_H

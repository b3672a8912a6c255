// The contest formats. Each reads cases and writes their answers; docs/judge.md describes them.
#pragma once

#include <cli/judge/token_reader.hpp>
#include <cli/output.hpp>
#include <grundy/base/context.hpp>

namespace grundy::cli {

void nim_product_64(Context& context, TokenReader& in, Output& out);
void poj1678(Context& context, TokenReader& in, Output& out);
void poj1740(Context& context, TokenReader& in, Output& out);
void poj2599(Context& context, TokenReader& in, Output& out);
void poj3533(Context& context, TokenReader& in, Output& out);
void poj3710(Context& context, TokenReader& in, Output& out);
void poj3922(Context& context, TokenReader& in, Output& out);

}  // namespace grundy::cli

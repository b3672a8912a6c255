// The contest formats. Each reads cases and writes their answers; docs/judge.md describes them.
#pragma once

#include <string_view>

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

struct ContestFormat {
  std::string_view name;
  void (*answer)(Context&, TokenReader&, Output&);
};

inline constexpr ContestFormat contest_formats[] = {
    {"poj1678", poj1678},
    {"poj1740", poj1740},
    {"poj2599", poj2599},
    {"poj3533", poj3533},
    {"poj3710", poj3710},
    {"poj3922", poj3922},
    {"nim_product_64", nim_product_64},
};

}  // namespace grundy::cli

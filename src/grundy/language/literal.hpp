// Values written without braces: a number, then ups or a tiny, then a nimber, as in -1/2^^*3.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include <grundy/algebra/dyadic.hpp>
#include <grundy/algebra/game.hpp>
#include <grundy/base/context.hpp>
#include <grundy/base/function_ref.hpp>
#include <grundy/language/scanner.hpp>

namespace grundy {

struct Literal {
  enum class Middle { ups, up_power, up_power_sum, tiny };  // ^3, ^<3>, ^[3], Tiny(G)

  Dyadic number;
  Middle middle = Middle::ups;
  Integer count;         // the 3 in each of those
  bool negated = false;  // downs, or a miny
  Integer nimber;

  bool is_integer() const {
    return number.is_integer() && middle == Middle::ups && count == 0 && nimber == 0;
  }
};

// Reads a literal, if one comes next. read_subscript() must read the G of Tiny(G).
std::optional<Literal> read_literal(Scanner& scanner, FunctionRef<void()> read_subscript);

// Whether the name would be read as a literal, as v, vv and v2 are.
bool spells_literal(std::string_view name);

Game literal_value(Context& context, const Literal& literal, Game subscript);

}  // namespace grundy

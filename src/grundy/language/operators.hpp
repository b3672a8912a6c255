// The operators of the language. Each throws InputError on operands that it does not apply to.
#pragma once

#include <compare>
#include <string_view>

#include <grundy/language/value.hpp>

namespace grundy {

Value add(Context& context, Value a, const Value& b);

Value negate(Context& context, const Value& value);

// Of numbers or games, by value.
std::partial_ordering order(Context& context, const Value& a, const Value& b);

// `relation` is one of == != < <= > >=. Games are compared by value.
bool holds(Context& context, const Value& a, std::string_view relation, const Value& b);

}  // namespace grundy

// Arithmetic in the field of nimbers, on integers.
#include <grundy/algebra/nimber.hpp>
#include <grundy/algebra/nimber_integer.hpp>
#include <grundy/language/catalogue.hpp>

namespace grundy::catalogue {
namespace {

template <Integer (*Operation)(const Integer&, const Integer&)>
Value fold(const Call& call) {
  Integer result = call.integer(0, 0);
  for (std::size_t i = 1; i < call.size(); ++i) {
    call.context().limits().check();
    result = Operation(result, call.integer(i, 0));
  }
  return result;
}

const Integer& divisor(const Call& call, std::size_t index) {
  if (call.integer(index, 0) == 0) throw ArgumentError(index, "the nimber 0 has no inverse");
  return call.integer(index);
}

Value quotient(const Call& call) { return nim_div(call.integer(0, 0), divisor(call, 1)); }
Value inverse(const Call& call) { return nim_inv(divisor(call, 0)); }
Value root(const Call& call) { return nim_sqrt(call.integer(0, 0)); }

Value power(const Call& call) {
  const Integer& exponent = call.integer(1);
  return nim_pow(exponent < 0 ? divisor(call, 0) : call.integer(0, 0), exponent,
                 call.context().limits());
}

Value logarithm(const Call& call) {
  const auto base = narrow<std::uint64_t>(call.integer(0, 0));
  const auto number = narrow<std::uint64_t>(call.integer(1, 0));
  if (!base || !number) throw LimitError("nim_log takes nimbers below 2^64");
  if (const auto exponent = nim_log(*base, *number)) return Integer(*exponent);
  throw InputError("no power of the nimber {} is {}", *base, *number);
}

constexpr Entry nimber_entries[] = {
    {"nim_add",
     "nim_add(a, b, ...)",
     "The nim sum, which is XOR",
     "",
     "nim_add(5, 6)",
     {2, Arity::any},
     fold<nim_add>},
    {"nim_mul",
     "nim_mul(a, b, ...)",
     "The nim product",
     "",
     "nim_mul(8, 8)",
     {2, Arity::any},
     fold<nim_mul>},
    {"nim_div",
     "nim_div(a, b)",
     "The nim quotient",
     "b must not be 0.",
     "nim_div(13, 8)",
     {2},
     quotient},
    {"nim_inv",
     "nim_inv(a)",
     "The nimber whose product with a is 1",
     "a must not be 0.",
     "nim_inv(4)",
     {1},
     inverse},
    {"nim_pow",
     "nim_pow(a, exponent)",
     "A nim power",
     "The exponent is an ordinary integer, and may be negative. nim_pow(0, 0) is 1.",
     "nim_pow(4, 10)",
     {2},
     power},
    {"nim_sqrt", "nim_sqrt(a)", "The one nimber whose square is a", "", "nim_sqrt(13)", {1}, root},
    {"nim_log",
     "nim_log(base, a)",
     "The least exponent with nim_pow(base, exponent) = a",
     "Both are below 2^64. It is an error if a is no power of the base.",
     "nim_log(4, 13)",
     {2},
     logarithm},
};

}  // namespace

Section nimbers() { return {"Nimber arithmetic", Section::Holds::functions, nimber_entries}; }

}  // namespace grundy::catalogue

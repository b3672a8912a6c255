// Dyadic rationals of any size: the numbers that short games can equal.
#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <string>

#include <grundy/base/integer.hpp>

namespace grundy {

// numerator / 2^exponent, always in lowest terms.
class Dyadic {
 public:
  Dyadic() = default;
  Dyadic(int integer) : numerator_(integer) {}
  Dyadic(Integer numerator, std::size_t exponent = 0);

  // Nothing unless the fraction, in lowest terms, has a power of two below the line.
  static std::optional<Dyadic> from_fraction(const Integer& numerator, const Integer& denominator);

  const Integer& numerator() const { return numerator_; }
  std::size_t exponent() const { return exponent_; }
  Integer denominator() const;
  bool is_integer() const { return exponent_ == 0; }
  int sign() const { return numerator_.sign(); }

  // The number times 2^exponent, for an exponent no less than its own.
  Integer scaled(std::size_t exponent) const;
  Integer floor() const;
  Dyadic half() const { return {numerator_, exponent_ + 1}; }

  Dyadic operator-() const;
  friend Dyadic operator+(const Dyadic& a, const Dyadic& b);
  friend Dyadic operator-(const Dyadic& a, const Dyadic& b) { return a + -b; }
  friend std::strong_ordering operator<=>(const Dyadic& a, const Dyadic& b);
  bool operator==(const Dyadic&) const = default;

 private:
  Integer numerator_;
  std::size_t exponent_ = 0;
};

// "3" or "-3/4".
std::string to_string(const Dyadic& x);

}  // namespace grundy

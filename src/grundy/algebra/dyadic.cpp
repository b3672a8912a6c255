#include <algorithm>
#include <utility>

#include <grundy/algebra/dyadic.hpp>

namespace grundy {

Dyadic::Dyadic(Integer numerator, std::size_t exponent) : numerator_(std::move(numerator)) {
  if (exponent == 0 || numerator_ == 0) return;
  const bool negative = numerator_ < 0;
  if (negative) numerator_ = -numerator_;
  const std::size_t common = std::min<std::size_t>(exponent, lsb(numerator_));
  numerator_ >>= common;
  exponent_ = exponent - common;
  if (negative) numerator_ = -numerator_;
}

std::optional<Dyadic> Dyadic::from_fraction(const Integer& numerator, const Integer& denominator) {
  if (denominator == 0) return std::nullopt;
  const std::size_t twos = lsb(abs(denominator));
  const Integer odd = denominator / (Integer(1) << twos);
  if (numerator % odd != 0) return std::nullopt;
  return Dyadic(numerator / odd, twos);
}

Integer Dyadic::denominator() const {
  Integer power;
  return bit_set(power, exponent_);
}

Integer Dyadic::scaled(std::size_t exponent) const {
  if (exponent == exponent_) return numerator_;
  const Integer size = abs(numerator_) << (exponent - exponent_);
  return sign() < 0 ? -size : size;
}

Integer Dyadic::floor() const {
  if (is_integer()) return numerator_;
  const Integer whole = abs(numerator_) >> exponent_;
  return sign() < 0 ? -whole - 1 : whole;
}

Dyadic Dyadic::operator-() const {
  Dyadic result = *this;
  result.numerator_ = -numerator_;
  return result;
}

Dyadic operator+(const Dyadic& a, const Dyadic& b) {
  if (a.exponent_ == b.exponent_) return {a.numerator_ + b.numerator_, a.exponent_};
  const std::size_t exponent = std::max(a.exponent_, b.exponent_);
  return {a.scaled(exponent) + b.scaled(exponent), exponent};
}

std::strong_ordering operator<=>(const Dyadic& a, const Dyadic& b) {
  if (a.exponent_ < b.exponent_) return a.scaled(b.exponent_).compare(b.numerator_) <=> 0;
  if (a.exponent_ > b.exponent_) return 0 <=> (b <=> a);
  return a.numerator_.compare(b.numerator_) <=> 0;
}

std::string to_string(const Dyadic& x) {
  if (x.is_integer()) return to_string(x.numerator());
  return to_string(x.numerator()) + '/' + to_string(x.denominator());
}

}  // namespace grundy

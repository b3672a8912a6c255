// The contest formats that run on the nimber kernels.
#include <algorithm>
#include <array>

#include <cli/judge/formats.hpp>
#include <grundy/algebra/nimber_product_sum.hpp>
#include <grundy/base/error.hpp>

namespace grundy::cli {

void nim_product_64(Context& /*context*/, TokenReader& in, Output& out) {
  constexpr std::size_t batch = 512;
  std::array<std::uint64_t, batch> a{}, b{};
  const auto answer = [&](std::size_t size) {
    const NimbersOut products(a.data(), size);
    nim_mul(products, {b.data(), size}, products);
    char* const start = out.room(21 * size);
    char* end = start;
    for (const std::uint64_t product : products) {
      end = decimal::write(end, product);
      *end++ = '\n';
    }
    out.commit(end - start);
  };

  for (std::uint64_t left = in.word("the number of cases"); left > 0;) {
    std::size_t size = 0;
    try {
      for (; size < std::min<std::uint64_t>(batch, left); ++size) {
        in.next_case();
        a[size] = in.word("the first factor");
        b[size] = in.word("the second factor");
      }
    } catch (const Error&) {
      answer(size);
      throw;
    }
    answer(size);
    left -= size;
  }
  in.expect_end();
}

void poj3533(Context& /*context*/, TokenReader& in, Output& out) {
  while (!in.at_end()) {
    in.next_case();
    const std::int64_t lights = in.integer("the number of lights", 0);
    NimberProductSum sum(3, lights);
    for (std::int64_t i = 0; i < lights; ++i) {
      sum.add([&](std::size_t /*axis*/) { return in.word("a coordinate"); });
    }
    out << (sum.total() == 0 ? "Yes\n" : "No\n");
  }
}

}  // namespace grundy::cli

#include <utility>

#include <grundy/pattern/source.hpp>

namespace grundy::pattern {

Source list_source(std::vector<Entry> entries, Number first, std::string name) {
  Axis axis{std::move(name), first, first + std::ssize(entries) - 1};
  auto entry = [entries = std::move(entries), first](std::span<const Number> point) {
    return entries[point[0] - first];
  };
  return {{std::move(axis)}, std::move(entry), false};
}

}  // namespace grundy::pattern

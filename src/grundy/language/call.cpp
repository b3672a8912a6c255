#include <grundy/language/call.hpp>
#include <grundy/language/catalogue.hpp>
#include <grundy/language/names.hpp>

namespace grundy {

const Integer& Call::integer(std::size_t index) const {
  const auto* number = arguments_[index].as<Integer>();
  if (!number) fail(index, "an integer");
  return *number;
}

const Integer& Call::integer(std::size_t index, int least) const {
  if (integer(index) < least) fail(index, format("at least {}", least));
  return integer(index);
}

std::int64_t Call::word(std::size_t index, std::int64_t least, std::int64_t limit) const {
  if (least != least_word && integer(index) < least) fail(index, format("at least {}", least));
  return within(index, integer(index), limit);
}

const std::string& Call::string(std::size_t index) const {
  const auto* text = arguments_[index].as<std::string>();
  if (!text) fail(index, "a string in quotes");
  return *text;
}

const List& Call::list(std::size_t index) const {
  const auto* list = arguments_[index].as<List>();
  if (!list) fail(index, "a list");
  return *list;
}

std::vector<Integer> Call::integers(std::size_t index, int least) const {
  const List& items = list(index);
  const Integer bound = least;
  std::vector<Integer> numbers;
  numbers.reserve(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (const auto number = items.small(i); number && *number >= least) {
      numbers.emplace_back(*number);
    } else {
      numbers.push_back(item(index, i, &bound));
    }
  }
  return numbers;
}

std::vector<std::int64_t> Call::words(std::size_t index, std::int64_t least) const {
  const List& items = list(index);
  const Integer bound = least;
  std::vector<std::int64_t> numbers(items.size());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const auto number = items.small(i);
    numbers[i] =
        number && *number >= least
            ? *number
            : within(index, item(index, i, least == least_word ? nullptr : &bound), greatest_word);
  }
  return numbers;
}

Position Call::position(std::size_t index) const {
  auto position = to_position(context_, arguments_[index]);
  if (!position) fail(index, "a game");
  return std::move(*position);
}

Player Call::player(std::size_t index) const {
  const auto* text = arguments_[index].as<std::string>();
  for (const Player player : both_players) {
    if (text && same_name(*text, name(player))) return player;
  }
  fail(index, R"("left" or "right")");
}

void Call::fail(std::size_t index, std::string_view expected) const {
  fail(index, expected, describe(arguments_[index]));
}

void Call::fail(std::size_t index, std::string_view expected, std::string_view found) const {
  throw ArgumentError(index, format("argument {} of {} must be {}, not {}", index + 1, entry_.name,
                                    expected, found));
}

Integer Call::item(std::size_t index, std::size_t place, const Integer* least) const {
  const Value item = list(index)[place];
  const auto* number = item.as<Integer>();
  if (!number || (least && *number < *least)) {
    fail(index, least ? format("a list of integers of at least {}", *least) : "a list of integers",
         format("one whose item {} is {}", place + 1, describe(item)));
  }
  return *number;
}

std::int64_t Call::within(std::size_t index, const Integer& number, std::int64_t limit) const {
  if (number > limit || number < least_word) {
    throw LimitError("argument {} of {} holds {}, which is past the limit of {}", index + 1,
                     entry_.name, excerpt(to_string(number)), number < 0 ? least_word : limit);
  }
  return static_cast<std::int64_t>(number);
}

}  // namespace grundy

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <vector>

#include <grundy/base/error.hpp>
#include <grundy/base/integer.hpp>
#include <grundy/language/move_reader.hpp>
#include <grundy/language/names.hpp>

namespace grundy {
namespace {

using Tokens = std::vector<std::string_view>;

// The numbers and the words of a text, each in order. They point into the text.
struct Phrase {
  Tokens numbers;
  Tokens words;

  explicit Phrase(std::string_view text) {
    const auto is_digit = [&](std::size_t i) {
      return i < text.size() && text[i] >= '0' && text[i] <= '9';
    };
    const auto is_letter = [&](std::size_t i) {
      return i < text.size() && (name_length(text.substr(i, 1)) == 1 || (text[i] & 0x80) != 0);
    };
    for (std::size_t i = 0; i < text.size();) {
      const std::size_t start = i;
      const bool is_sign =
          text[i] == '-' && is_digit(i + 1) && (i == 0 || !(is_digit(i - 1) || text[i - 1] == ')'));
      if (is_digit(i) || is_sign) {
        ++i;
        while (is_digit(i)) ++i;
        numbers.push_back(text.substr(start, i - start));
      } else if (is_letter(i)) {
        while (is_letter(i) || is_digit(i)) ++i;
        words.push_back(text.substr(start, i - start));
      } else if (std::string_view("*^{}|/").find(text[i++]) != std::string_view::npos) {
        words.push_back(text.substr(start, 1));
      }
    }
  }
};

bool is_subsequence(const Tokens& some, const Tokens& all) {
  std::size_t matched = 0;
  for (const std::string_view token : all) {
    if (matched < some.size() && same_name(some[matched], token)) ++matched;
  }
  return matched == some.size();
}

// From best to worst.
enum class Fit { whole, all_numbers, first_numbers, other_order, none };

Fit fit(const Phrase& typed, const Phrase& move) {
  if (!is_subsequence(typed.words, move.words)) {
    const bool is_reordered = std::ranges::is_permutation(typed.words, move.words, same_name) &&
                              std::ranges::is_permutation(typed.numbers, move.numbers);
    return is_reordered ? Fit::other_order : Fit::none;
  }
  if (typed.numbers == move.numbers)
    return typed.words.size() == move.words.size() ? Fit::whole : Fit::all_numbers;
  if (std::ranges::mismatch(typed.numbers, move.numbers).in1 == typed.numbers.end())
    return Fit::first_numbers;
  // Only the ends of an edge may change places: in "take 2 from heap 1" the order matters.
  const bool is_edge = std::ranges::count(move.words, "edge") > 0;
  return is_edge && std::ranges::is_permutation(typed.numbers, move.numbers) ? Fit::other_order
                                                                             : Fit::none;
}

// "1 to 3, 5 or 7"
std::string runs_text(const std::set<Integer>& numbers) {
  std::vector<std::string> runs;
  for (auto number = numbers.begin(); number != numbers.end(); ++number) {
    const Integer& first = *number;
    while (numbers.contains(*number + 1)) ++number;
    runs.push_back(first == *number ? to_string(first) : format("{} to {}", first, *number));
  }
  const std::string last = runs.back();
  runs.pop_back();
  return runs.empty() ? last : excerpt(join(runs, ", ", std::identity())) + " or " + last;
}

// Names the legal moves that differ from what was typed in one number only.
std::string why_illegal(const Phrase& typed, std::span<const std::string> descriptions) {
  constexpr std::size_t most_reasons = 3;
  std::map<std::pair<std::size_t, std::string>, std::set<Integer>> allowed;  // by place and pattern
  for (const std::string& description : descriptions) {
    const Phrase move(description);
    if (move.numbers.size() != typed.numbers.size() || !is_subsequence(typed.words, move.words))
      continue;
    const auto [mine, theirs] = std::ranges::mismatch(typed.numbers, move.numbers);
    if (!std::equal(mine + 1, typed.numbers.end(), theirs + 1)) continue;
    std::string pattern = description;
    pattern.replace(theirs->data() - description.data(), theirs->size(), "_");
    allowed[{mine - typed.numbers.begin(), pattern}].insert(*parse_integer(*theirs));
  }
  if (allowed.empty()) {
    return format("no legal move is like that; one that is legal is {}",
                  quote(excerpt(descriptions[0])));
  }
  while (allowed.size() > most_reasons) allowed.erase(std::prev(allowed.end()));
  return join(allowed, "; ", [&](const auto& reason) {
    return format("in {} the number must be {}, not {}", quote(excerpt(reason.first.second)),
                  runs_text(reason.second), excerpt(typed.numbers[reason.first.first]));
  });
}

}  // namespace

std::size_t read_move(std::string_view typed, std::span<const std::string> descriptions) {
  const Phrase phrase(typed);
  if (phrase.numbers.empty() && phrase.words.empty()) {
    throw InputError("that is no move; one that is legal is {}", quote(excerpt(descriptions[0])));
  }
  Fit best = Fit::none;
  std::vector<std::size_t> matches;
  for (std::size_t i = 0; i < descriptions.size(); ++i) {
    if (descriptions[i] == typed) return i;
    const Fit quality = fit(phrase, Phrase(descriptions[i]));
    if (quality < best) matches.clear();
    best = std::min(best, quality);
    if (quality == best) matches.push_back(i);
  }
  if (best == Fit::none) throw InputError(why_illegal(phrase, descriptions));
  const auto other = std::ranges::find_if(
      matches, [&](std::size_t i) { return descriptions[i] != descriptions[matches[0]]; });
  if (other == matches.end()) return matches[0];
  throw InputError("that could be {} or {}{}", quote(excerpt(descriptions[matches[0]])),
                   quote(excerpt(descriptions[*other])),
                   matches.size() > 2 ? format(", among {} moves", matches.size()) : "");
}

}  // namespace grundy

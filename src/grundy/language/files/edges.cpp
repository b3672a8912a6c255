#include <algorithm>
#include <span>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/language/files/data_files.hpp>
#include <grundy/language/files/rows.hpp>
#include <grundy/language/graph_argument.hpp>
#include <grundy/language/names.hpp>

namespace grundy {
namespace {

bool is_edge(const Row& row) {
  return row.fields.size() == 2 || (row.fields.size() == 3 && colour_named(row.fields[2].text));
}

bool has_numbered_ends(const Row& row) {
  return row.fields.size() >= 2 && row.fields[0].is_numeric() && row.fields[1].is_numeric();
}

// Where the words are no edge but the columns are, as in `New York,Boston`, the columns count.
void join_words(Row& row) {
  if (is_edge(row) || has_numbered_ends(row)) return;
  std::vector<Field> columns;
  for (const Field& field : row.fields) {
    if (columns.empty() || field.starts_column || field.quoted || columns.back().quoted) {
      columns.push_back(field);
    } else {
      columns.back().text = {columns.back().text.begin(), field.text.end()};
      columns.back().number.reset();
    }
  }
  if (columns.size() >= 2) row.fields = std::move(columns);
}

enum class Heading { none, from, to };

Heading heading(const Field& field) {
  std::string word = lower_case(field.text);
  std::erase_if(word, [](char c) { return c < 'a' || c > 'z'; });
  for (const std::string_view noun : {"id", "node", "vertex"}) {
    if (word.size() > noun.size() && word.ends_with(noun)) word.resize(word.size() - noun.size());
  }
  constexpr std::string_view from[] = {"from", "source", "src", "start", "tail", "parent"};
  constexpr std::string_view to[] = {"to",          "target", "dst",  "dest",
                                     "destination", "end",    "head", "child"};
  if (std::ranges::count(from, word) > 0) return Heading::from;
  return std::ranges::count(to, word) > 0 ? Heading::to : Heading::none;
}

bool is_header(const Row& row) {
  return row.fields.size() >= 2 && heading(row.fields[0]) != Heading::none &&
         heading(row.fields[1]) != Heading::none;
}

bool is_reversed_header(const Row& row) {
  return is_header(row) && heading(row.fields[0]) == Heading::to &&
         heading(row.fields[1]) == Heading::from;
}

// Whether the first rows are a title, a header, counts or edges depends on the rest of the file. So
// they are held back as the head while the body is read, and put in front of it afterwards.
class EdgeFile {
 public:
  EdgeFile(const std::string& path, FirstLine first_line, Limits& limits)
      : reader_(path, limits), first_line_(first_line), cells_(list_.cells()) {
    const std::size_t most_cells = 2 * reader_.line_count();
    limits.reserve(most_cells * sizeof(std::int64_t));
    cells_.reserve(most_cells);
  }

  List read() && {
    constexpr std::size_t longest_head = 10;
    Row row;
    if (first_line_ == FirstLine::header) reader_.next(row);
    std::vector<Row> head;
    while (head.size() < longest_head && (head.empty() || !has_numbered_ends(head.back())) &&
           reader_.next(row)) {
      join_words(head.emplace_back(row));
    }
    while (reader_.next(row)) {
      join_words(row);
      add(row);
    }
    const std::size_t body = edge_count();
    const std::span<const Row> first_edges = edges_among(head);
    for (const Row& edge : first_edges) add(edge);
    if (std::any_of(head.begin(), head.end() - std::ssize(first_edges), is_reversed_header)) {
      for (std::size_t i = 0; i < cells_.size(); i += width_) std::swap(cells_[i], cells_[i + 1]);
    }
    std::rotate(cells_.begin(), cells_.begin() + body * width_, cells_.end());
    return std::move(list_).finish_rows(width_);
  }

 private:
  std::size_t edge_count() const { return cells_.size() / width_; }

  std::span<const Row> edges_among(std::span<const Row> head) const {
    const std::span<const Row> whole = head;
    while (!head.empty() && is_title(head, whole)) head = head.subspan(1);
    if (head.empty() || !head[0].fields[0].number) return head;
    const auto following = static_cast<std::int64_t>(edge_count() + head.size() - 1);
    return is_counts(head[0], following) ? head.subspan(1) : head;
  }

  // Whether rows[0] is a title or a header: words that the graph has no other use for.
  bool is_title(std::span<const Row> rows, std::span<const Row> head) const {
    const Row& row = rows[0];
    if (has_numbered_ends(row) || (row.fields.size() == 1 && row.fields[0].number)) return false;
    const std::span ends = std::span(row.fields).first(std::min<std::size_t>(2, row.fields.size()));
    const auto recurs = [&](const Field& end) { return is_used_beyond(row, end, head); };
    if (std::ranges::any_of(ends, recurs)) return false;
    if (std::ranges::any_of(rows, is_header)) return true;
    if (!is_edge(row)) return !row.fields[0].is_numeric();
    if (!names_.empty() || !has_numbered_ends(rows.back())) return false;
    if (std::ranges::none_of(ends, &Field::is_numeric)) return true;
    if (rows.size() > 2) return is_title(rows.subspan(1), head);
    if (first_line_ == FirstLine::data) return false;
    fail_ambiguous(row, "a title", "header");
  }

  bool is_used_beyond(const Row& row, const Field& name, std::span<const Row> head) const {
    if (name.is_numeric()) return false;
    return names_.contains(name.text) || std::ranges::any_of(head, [&](const Row& other) {
             return &other != &row && is_edge(other) &&
                    (other.fields[0].text == name.text || other.fields[1].text == name.text);
           });
  }

  // A contest's first line is `n m`, or `n` alone before a tree or a list of n edges.
  bool is_counts(const Row& row, std::int64_t following) const {
    const std::int64_t n = *row.fields[0].number;
    if (row.fields.size() == 1) return n == following || n == following + 1;
    const bool fits = row.fields[1].number == following;
    if (first_line_ == FirstLine::counts && !fits) {
      reader_.fail(row, format("the count is {}, but {} edges follow", excerpt(row.fields[1].text),
                               following));
    }
    if (first_line_ == FirstLine::counts) return true;
    if (fits && row.fields.size() == 2 && greatest_ <= n && first_line_ != FirstLine::data) {
      fail_ambiguous(row, "a contest's counts of vertices and edges", "counts");
    }
    return false;
  }

  [[noreturn]] void fail_ambiguous(const Row& row, std::string_view other,
                                   std::string_view choice) const {
    reader_.fail(row, format("{0} could be an edge or {1}; write edges({2}, \"edge\") or "
                             "edges({2}, \"{3}\") to choose",
                             quote(excerpt(row.text)), other, quote(reader_.path()), choice));
  }

  void add(const Row& row) {
    if (!is_edge(row) || row.fields[1].commas_before > 1) {
      reader_.fail(row, format("expected two vertices and at most a colour (blue, red or green), "
                               "but found {}",
                               quote(excerpt(row.text))));
    }
    if (row.fields.size() == 3 && width_ == 2) add_colour_column();
    cells_.push_back(vertex_cell(row, row.fields[0]));
    cells_.push_back(vertex_cell(row, row.fields[1]));
    if (width_ == 2) return;
    const Colour colour =
        row.fields.size() == 3 ? *colour_named(row.fields[2].text) : Colour::green;
    cells_.push_back(colour_cells_[static_cast<int>(colour)]);
  }

  void add_colour_column() {
    for (const Colour colour : {Colour::green, Colour::blue, Colour::red}) {
      colour_cells_[static_cast<int>(colour)] = list_.cell_for(std::string(name(colour)));
    }
    std::vector<std::int64_t> wider;
    wider.reserve(3 * reader_.line_count());
    for (std::size_t i = 0; i < cells_.size(); i += 2) {
      wider.insert(wider.end(), {cells_[i], cells_[i + 1], colour_cells_[0]});
    }
    cells_ = std::move(wider);
    width_ = 3;
  }

  std::int64_t vertex_cell(const Row& row, const Field& field) {
    greatest_ = std::max(greatest_, field.number.value_or(0));
    if (field.number >= 0) return *field.number;
    if (field.is_numeric()) return list_.cell_for(reader_.integer(row, field));
    const auto [entry, is_new] = names_.try_emplace(field.text);
    if (!is_new) return entry->second;
    std::string name(field.text);
    for (auto at = name.find('"'); field.quoted && at != std::string::npos;) {
      at = name.erase(at, 1).find('"', at + 1);  // in quotes, a quote is written twice
    }
    return entry->second = list_.cell_for(std::move(name));
  }

  RowReader reader_;
  FirstLine first_line_;
  ListBuilder list_;
  std::vector<std::int64_t>& cells_;
  std::size_t width_ = 2;
  std::int64_t greatest_ = 0;
  std::int64_t colour_cells_[3] = {};
  boost::unordered_flat_map<std::string_view, std::int64_t> names_;
};

}  // namespace

List read_edges(const std::string& path, FirstLine first_line, Limits& limits) {
  return EdgeFile(path, first_line, limits).read();
}

}  // namespace grundy

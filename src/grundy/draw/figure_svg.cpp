#include <algorithm>

#include <grundy/draw/figure.hpp>

namespace grundy::draw {
namespace {

template <class Kind>
const Kind* only(const std::vector<Figure>* figures) {
  return figures && figures->size() == 1 ? std::get_if<Kind>(&figures->front()) : nullptr;
}

constexpr double cell_size = 36;

std::string_view stone_colour(char letter) {
  if (letter == 'x' || letter == 't') return colour::left;
  if (letter == 'o' || letter == 'f') return colour::right;
  return letter == 'h' ? colour::green : colour::none;
}

// A cell that the move changes gets a frame, and the outline of the stone that comes to it.
void draw_cell(Svg& svg, Point corner, char now, char next) {
  const Point size = {cell_size, cell_size};
  const Point centre = corner + size * 0.5;
  svg.rectangle(corner, size, {now == '#' ? colour::ink : colour::none, colour::ink, 1});
  if (next != now) {
    svg.rectangle(corner + Point{2, 2}, size - Point{4, 4}, {"#e8930c40", colour::mark, 3});
  }
  if (stone_colour(now) != colour::none) {
    svg.circle(centre, 12, {stone_colour(now)});
    svg.text(centre, {&now, 1}, Align::middle, "#ffffff");
  } else if (stone_colour(next) != colour::none) {
    svg.circle(centre, 11, {colour::none, stone_colour(next), 2.5, true});
  }
}

Svg board_svg(const BoardFigure& figure, const BoardFigure* after) {
  const Diagram& board = figure.board;
  const bool compares = after && after->board.cells.size() == board.cells.size();
  const bool numbers_rows = figure.numbers_rows && board.rows > 1;
  const Point origin = {numbers_rows ? 24.0 : 0.0, 20};
  Svg svg;
  for (int cell = 0; cell < board.rows * board.columns; ++cell) {
    const int row = cell / board.columns;
    const int column = cell % board.columns;
    const Point corner = origin + Point{column * cell_size, row * cell_size};
    draw_cell(svg, corner, board.cells[cell], (compares ? after->board : board).cells[cell]);
    if (row == 0) svg.text(corner + Point{cell_size / 2, -12}, to_string(column + 1));
    if (column == 0 && numbers_rows)
      svg.text(corner + Point{-13, cell_size / 2}, to_string(row + 1));
  }
  return svg;
}

// Each heap is a row of stones, or a bar if it is long. The stones from `kept` up to `taken_to` are
// marked as taken; where none are, a gap at `kept` is a split.
void draw_heap(Svg& svg, double y, const Integer& size, const Integer& longest, const Integer& kept,
               const Integer& taken_to) {
  constexpr int most_stones = 30;
  constexpr double pitch = 22;
  const bool is_bar = longest > most_stones;
  const auto x = [&](const Integer& stones) {
    const Integer thousandths = is_bar ? stones * 1000 * most_stones / longest : stones * 1000;
    return pitch * static_cast<double>(thousandths) / 1000;
  };
  if (is_bar) {
    svg.rectangle({0, y - 8}, {x(size), 16}, {colour::ink});
    if (kept < taken_to)
      svg.rectangle({x(kept), y - 8}, {std::max(2.0, x(taken_to - kept)), 16}, {colour::mark});
  }
  for (int stone = 0; !is_bar && stone < size; ++stone) {
    svg.circle({x(stone) + pitch / 2, y}, 8.5,
               {stone >= kept && stone < taken_to ? colour::mark : colour::ink});
  }
  if (kept == taken_to && kept < size) {
    svg.line({x(kept), y - 13}, {x(kept), y + 13}, {.stroke = colour::mark, .width = 3});
  }
  svg.text({x(longest) + 10, y}, excerpt(to_string(size)), Align::start);
}

Svg heaps_svg(const HeapsFigure& figure, const std::vector<Figure>* after) {
  const std::vector<Integer>& heaps = figure.heaps;
  std::vector<Integer> left;
  for (const Figure& part : after ? *after : std::vector<Figure>{figure}) {
    if (const auto* more = std::get_if<HeapsFigure>(&part)) {
      left.insert(left.end(), more->heaps.begin(), more->heaps.end());
    }
  }
  if (left.size() < heaps.size()) left.resize(heaps.size());
  Svg svg;
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    Integer taken_to = heaps[i];
    for (std::size_t split = heaps.size(); split < left.size(); ++split) taken_to -= left[split];
    draw_heap(svg, 13 + 28.0 * i, heaps[i], std::ranges::max(heaps), std::min(left[i], heaps[i]),
              taken_to);
  }
  return svg;
}

Svg row_svg(const RowFigure& figure, const RowFigure* after) {
  const std::vector<Integer>& numbers = figure.numbers;
  // What is left is the start or the end of the row, and the pick lies next to it.
  std::size_t pick = numbers.size();
  if (after && after->numbers.size() < numbers.size()) {
    const bool keeps_end =
        std::equal(after->numbers.rbegin(), after->numbers.rend(), numbers.rbegin());
    pick = keeps_end ? numbers.size() - after->numbers.size() - 1 : after->numbers.size();
  }
  Svg svg;
  double x = 0;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::string text = to_string(numbers[i]);
    const double width = std::max(cell_size, Svg::text_width(text) + 14);
    svg.rectangle(
        {x, 0}, {width, cell_size},
        i == pick ? Paint{"#e8930c40", colour::mark, 3} : Paint{colour::none, colour::ink, 1});
    svg.text({x + width / 2, cell_size / 2}, text);
    x += width + 4;
  }
  return svg;
}

}  // namespace

Svg to_svg(const Figure& figure, const std::vector<Figure>* after) {
  if (const auto* board = std::get_if<BoardFigure>(&figure))
    return board_svg(*board, only<BoardFigure>(after));
  if (const auto* heaps = std::get_if<HeapsFigure>(&figure)) return heaps_svg(*heaps, after);
  if (const auto* row = std::get_if<RowFigure>(&figure))
    return row_svg(*row, only<RowFigure>(after));
  if (const auto* graph = std::get_if<GraphFigure>(&figure))
    return to_svg(*graph, only<GraphFigure>(after));
  Svg svg;
  svg.text({0, Svg::font_size / 2}, excerpt(std::get<TextFigure>(figure).text), Align::start,
           after ? colour::mark : colour::ink);
  return svg;
}

}  // namespace grundy::draw

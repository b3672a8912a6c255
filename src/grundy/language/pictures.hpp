// Whole SVG documents, as the front ends offer them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <grundy/draw/table_plot.hpp>
#include <grundy/language/table.hpp>
#include <grundy/solve/solution.hpp>

namespace grundy {

enum class View { position, tree, thermograph };

struct PictureRequest {
  // By default the position; or its tree, if it has no figure and the tree is small enough.
  std::optional<View> view = {};
  std::optional<int> depth = {};             // of a tree
  std::optional<Request> solve = Request{};  // how to find the move to mark; nothing for no move
};

// "position", "tree" or "thermograph"; otherwise throws InputError.
View view_named(std::string_view name);

std::string picture(Interpreter& interpreter, const Position& position,
                    const PictureRequest& request);

// A scatter plot of a table in one variable, or a map of one in two.
class TablePicture {
 public:
  // Throws InputError unless one or two of the variables vary.
  TablePicture(Context& context, std::string title, const std::vector<Range>& ranges);

  // A game counts as its nim value, its score or the number that it equals; else as a label.
  void add(std::span<const std::int64_t> point, const Value& value);

  std::string document() const { return plot_->svg().document(title_); }

 private:
  Context& context_;
  std::string title_;
  std::vector<std::size_t> varying_;
  std::unique_ptr<draw::TablePlot> plot_;
};

}  // namespace grundy

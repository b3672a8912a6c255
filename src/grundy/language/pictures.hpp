// Whole SVG documents, as the front ends offer them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <grundy/language/interpreter.hpp>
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

}  // namespace grundy

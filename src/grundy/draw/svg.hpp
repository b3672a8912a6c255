// A picture being written as SVG. It has no background, and its colours are mid-tones that read on
// light and dark alike.
#pragma once

#include <string>
#include <string_view>

namespace grundy::draw {

namespace colour {
inline constexpr std::string_view none = "none";
inline constexpr std::string_view ink = "#78808c";
inline constexpr std::string_view faint = "#78808c38";
inline constexpr std::string_view left = "#3b82f6";
inline constexpr std::string_view right = "#e5484d";
inline constexpr std::string_view green = "#22a05a";
inline constexpr std::string_view mark = "#e8930c";
}  // namespace colour

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double scale) { return {a.x * scale, a.y * scale}; }
};

struct Paint {
  std::string_view fill = colour::none;
  std::string_view stroke = colour::none;
  double width = 1.5;
  bool dashed = false;
};

enum class Align { start, middle, end };

class Svg {
 public:
  static constexpr double font_size = 14;

  // The extent of what has been drawn. Nothing is to be drawn left of or above the origin.
  Point size() const { return size_; }

  void line(Point from, Point to, const Paint& paint) { curve(from, from, to, paint); }
  void curve(Point from, Point control, Point to, const Paint& paint);
  void rectangle(Point corner, Point size, const Paint& paint);
  void circle(Point centre, double radius, const Paint& paint);

  // Path data that the caller has written, and that lies inside what else is drawn.
  void path(std::string_view data, const Paint& paint, std::string_view transform);

  // One line, centred on `at` vertically. Whatever it holds stays text.
  void text(Point at, std::string_view text, Align align = Align::middle,
            std::string_view fill = colour::ink);
  void upward_text(Point centre, std::string_view text);
  static double text_width(std::string_view text);

  void place(const Svg& other, Point corner);

  // The whole document; `title` is for screen readers.
  std::string document(std::string_view title) const;

 private:
  void cover(Point point);

  std::string body_;
  Point size_;
};

}  // namespace grundy::draw

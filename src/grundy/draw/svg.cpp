#include <algorithm>

#include <boost/locale/encoding_utf.hpp>

#include <grundy/base/format.hpp>
#include <grundy/draw/svg.hpp>

namespace grundy::draw {
namespace {

// Drops bytes that are not UTF-8, and writes as references all but plain ASCII.
std::string escaped(std::string_view text) {
  std::string result;
  for (const char32_t c : boost::locale::conv::utf_to_utf<char32_t>(text.begin(), text.end())) {
    const bool is_in_xml = c >= ' ' && c != 0xFFFE && c != 0xFFFF;
    if (c >= ' ' && c < 0x7F && c != '<' && c != '>' && c != '&') {
      result += static_cast<char>(c);
    } else {
      result += is_in_xml ? format("&#{};", std::uint32_t{c}) : " ";
    }
  }
  return result;
}

// "#rrggbbaa" is split, since not every renderer takes it.
std::string colour_attribute(std::string_view name, std::string_view colour) {
  std::string text = format(R"( {}="{}")", name, colour.substr(0, 7));
  if (colour.size() <= 7) return text;
  const double opacity = std::stoi(std::string(colour.substr(7)), nullptr, 16) / 255.0;
  return format(R"({} {}-opacity="{:.2f}")", text, name, opacity);
}

std::string attributes(const Paint& paint) {
  std::string text = colour_attribute("fill", paint.fill);
  if (paint.stroke == colour::none) return text;
  return format(R"({}{} stroke-width="{:g}"{})", text, colour_attribute("stroke", paint.stroke),
                paint.width, paint.dashed ? R"( stroke-dasharray="5 4")" : "");
}

}  // namespace

void Svg::curve(Point from, Point control, Point to, const Paint& paint) {
  body_ += format(R"(<path d="M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}"{}/>)"
                  "\n",
                  from.x, from.y, control.x, control.y, to.x, to.y, attributes(paint));
  for (const Point point : {from, to, (from + to + control * 2) * 0.25}) cover(point);
}

void Svg::rectangle(Point corner, Point size, const Paint& paint) {
  body_ += format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"{}/>)"
                  "\n",
                  corner.x, corner.y, size.x, size.y, attributes(paint));
  cover(corner + size);
}

void Svg::circle(Point centre, double radius, const Paint& paint) {
  body_ += format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:g}"{}/>)"
                  "\n",
                  centre.x, centre.y, radius, attributes(paint));
  cover(centre + Point{radius, radius});
}

void Svg::path(std::string_view data, const Paint& paint, std::string_view transform) {
  body_ += format(R"(<path transform="{}" shape-rendering="crispEdges"{} d="{}"/>)"
                  "\n",
                  transform, attributes(paint), data);
}

void Svg::text(Point at, std::string_view text, Align align, std::string_view fill) {
  constexpr std::string_view anchors[] = {"start", "middle", "end"};
  const int side = static_cast<int>(align);
  body_ += format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>)"
                  "\n",
                  at.x, at.y + 0.35 * font_size, anchors[side], fill, escaped(text));
  cover(at + Point{text_width(text) * (2 - side) / 2, font_size / 2});
}

void Svg::upward_text(Point centre, std::string_view text) {
  body_ +=
      format(R"x(<text transform="translate({:.1f} {:.1f}) rotate(-90)" text-anchor="middle" )x"
             R"(fill="{}">{}</text>)"
             "\n",
             centre.x + 0.35 * font_size, centre.y, colour::ink, escaped(text));
}

double Svg::text_width(std::string_view text) { return 0.6 * font_size * text.size(); }

void Svg::place(const Svg& other, Point corner) {
  body_ += format("<g transform=\"translate({:.1f} {:.1f})\">\n{}</g>\n", corner.x, corner.y,
                  other.body_);
  cover(corner + other.size_);
}

std::string Svg::document(std::string_view title) const {
  constexpr double margin = 12;
  return format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{0:.0f}" height="{1:.0f}" )"
      R"(viewBox="{2} {2} {0:.0f} {1:.0f}" font-family="sans-serif" font-size="{3}">)"
      "\n<title>{4}</title>\n{5}</svg>\n",
      size_.x + 2 * margin, size_.y + 2 * margin, -margin, font_size, escaped(title), body_);
}

void Svg::cover(Point point) { size_ = {std::max(size_.x, point.x), std::max(size_.y, point.y)}; }

}  // namespace grundy::draw

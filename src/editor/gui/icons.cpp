#include "icons.hpp"

#include <charconv>

#include "gui.hpp"

namespace starwake::editor {
namespace {

/// Removes the numbers at the start of `text`, and returns them.
std::vector<float> take_numbers(std::string_view& text) {
    std::vector<float> numbers;
    for (int number = 0;; numbers.push_back(static_cast<float>(number))) {
        if (text.starts_with(' ')) text.remove_prefix(1);
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc{}) return numbers;
        text.remove_prefix(end - text.data());
    }
}

}  // namespace

void draw_icon(Icon icon, gfx::Point centre, float side, gfx::Colour colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 paint = ink(gfx::faded(colour, ImGui::GetStyle().Alpha));
    const float unit = side / 24, thickness = 2 * unit;
    for (std::string_view rest = icon.shapes; !rest.empty();) {
        const char kind = rest.front();
        rest.remove_prefix(1);
        const std::vector<float> numbers = take_numbers(rest);
        std::vector<ImVec2> points;
        for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
            points.push_back(to_vec(centre + gfx::Point{numbers[i] - 12, numbers[i + 1] - 12} * unit));
        const int count = static_cast<int>(points.size());
        if (kind == 'o') list.AddCircle(points.at(0), numbers.back() * unit, paint, 0, thickness);
        if (kind == 'd') list.AddCircleFilled(points.at(0), numbers.back() * unit, paint);
        if (kind == 'f') list.AddConvexPolyFilled(points.data(), count, paint);
        if (kind == 'l' || kind == 'p')
            list.AddPolyline(points.data(), count, paint, kind == 'p' ? ImDrawFlags_Closed : 0, thickness);
    }
}

}  // namespace starwake::editor

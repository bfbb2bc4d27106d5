#include <starwake/ui/menu.hpp>

#include "widgets.hpp"

#include <cmath>

namespace starwake::ui {

MenuItem toggle_item(std::string label, std::string help, bool& value) {
    return {.label = std::move(label),
            .help = std::move(help),
            .adjust = [&value](int) { value = !value; },
            .on = value};
}

MenuItem slider_item(std::string label, std::string help, int& value, int least, int most) {
    constexpr int notch = 5;
    const auto span = static_cast<float>(most - least);
    return {.label = std::move(label),
            .help = std::move(help),
            .value = tr("{0}%", value),
            .adjust = [=, &value](int step) { value = std::clamp(value + step * notch, least, most); },
            .level = static_cast<float>(value - least) / span,
            .slide =
                [=, &value](float level) {
                    value = least + static_cast<int>(std::lround(level * span / notch)) * notch;
                }};
}

MenuItem choice_item(std::string label, std::string help, const std::vector<std::string>& names, int chosen,
                     std::function<void(int)> set) {
    const std::size_t count = names.size();
    return {.label = std::move(label),
            .help = std::move(help),
            .value = names.at(chosen),
            .adjust = [=, set = std::move(set)](int step) { set(wrapped(chosen + step, count)); }};
}

}  // namespace starwake::ui

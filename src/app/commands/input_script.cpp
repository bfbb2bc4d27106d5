#include <starwake/app/input_script.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <optional>

namespace starwake::app {
namespace {

constexpr std::int64_t line_ticks_limit = 1'000'000'000;
constexpr std::size_t quoted_length = 40;

constexpr std::array script_bits{sim::Button::left, sim::Button::right, sim::Button::up,
                                 sim::Button::down, sim::Button::fire,  sim::Button::focus,
                                 sim::Button::bomb, sim::Button::burn,  sim::Button::start};

/// The names are in the order of script_bits.
const std::vector<std::string>& script_buttons() {
    static const std::vector<std::string> names{"left",  "right", "up",   "down", "fire",
                                                "focus", "bomb",  "burn", "start"};
    return names;
}

/// Takes the text up to the first of `separators` off the front of `rest`.
std::string_view take_until(std::string_view& rest, std::string_view separators) {
    const std::string_view piece = rest.substr(0, rest.find_first_of(separators));
    rest.remove_prefix(piece.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1));
    return piece;
}

std::string_view take_word(std::string_view& rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
    return take_until(rest, " \t");
}

/// Reads "30" or "30.0". Three zeros after the point are refused: in much of the world, "1.000" is a
/// thousand.
std::optional<std::int64_t> tick_count(std::string_view word) {
    std::int64_t ticks = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), ticks);
    const std::string_view fraction = word.substr(end - word.data());
    const bool whole = fraction.empty() || fraction == ".0" || fraction == ".00";
    if (error != std::errc{} || !whole || ticks < 0 || ticks > line_ticks_limit) return std::nullopt;
    return ticks;
}

/// Returns the fault, if there is one.
std::optional<std::string> hold_button(sim::Inputs& inputs, std::string_view word) {
    const int player = word.starts_with("2:") ? 1 : 0;
    const std::string name =
        load::lowercase(word.substr(player == 1 || word.starts_with("1:") ? 2 : 0, quoted_length));
    const std::vector<std::string>& names = script_buttons();
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        return fmt::format("\"{}\" is not a button ({}, or 2:left and so on for the second player){}",
                           word.substr(0, quoted_length), fmt::join(names, ", "),
                           load::did_you_mean(name, names));
    }
    inputs[player].hold(script_bits.at(found - names.begin()));
    return std::nullopt;
}

}  // namespace

InputScript::InputScript(std::string_view text, std::string_view path, load::Diagnostics& diagnostics) {
    if (text.find('\0') != std::string_view::npos) {
        diagnostics.error(path, 1, "this is not UTF-8 text; save it as UTF-8, not as UTF-16 or \"Unicode\"");
        return;
    }
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    // Reading stops early, since the wrong file altogether would have millions of faults.
    const auto has_enough_faults = [&] { return diagnostics.error_count() >= load::Diagnostics::most_kept; };
    std::int64_t end = 0;
    for (int number = 1; !text.empty() && !has_enough_faults(); ++number) {
        std::string_view line = take_until(text, "\r\n");
        line = line.substr(0, line.find('#'));
        const std::string_view first = take_word(line);
        if (first.empty()) continue;
        const std::optional<std::int64_t> ticks = tick_count(first);
        if (!ticks) {
            diagnostics.error(
                path, number,
                fmt::format("a line starts with a whole number of ticks from 0 to {}, not \"{}\"",
                            line_ticks_limit, first.substr(0, quoted_length)));
        }
        sim::Inputs inputs;
        for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
            if (const auto fault = hold_button(inputs, word)) diagnostics.error(path, number, *fault);
            if (has_enough_faults()) return;
        }
        if (ticks.value_or(0) == 0) continue;
        if (stretches_.empty() || stretches_.back().inputs != inputs) stretches_.push_back({0, inputs});
        stretches_.back().end = end += *ticks;
    }
}

bool InputScript::has_second_player() const {
    return std::ranges::any_of(stretches_,
                               [](const Stretch& stretch) { return stretch.inputs[1] != sim::Input{}; });
}

sim::Inputs InputScript::at(std::int64_t tick) const {
    const auto stretch = std::ranges::upper_bound(stretches_, tick, {}, &Stretch::end);
    return stretch == stretches_.end() ? sim::Inputs{} : stretch->inputs;
}

}  // namespace starwake::app

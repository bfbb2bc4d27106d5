#include "pattern_scope.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include <starwake/pattern/facts.hpp>

namespace starwake::load {
namespace {

/// Other files count seconds, so a fraction of a tick was most likely meant as one of a second.
void warn_of_seconds(const TomlTable& table, const TomlValue& value) {
    for (const double number : value.plain_numbers()) {
        if (number <= 0 || number == std::floor(number)) continue;
        table.warning(value.key(),
                      fmt::format("patterns count whole ticks, 60 to a second, so {:g} is read as "
                                  "{:g}; for {:g} seconds, write {:g}",
                                  number, std::floor(number), number, std::round(number * 60)));
    }
}

/// Says whether a table's step from normal to hard may go on past hard, as the rank does, with no fear that
/// a count or a wait comes to nothing.
bool is_gentle(const Formula& normal, const Formula& hard) {
    const std::optional<double> from = normal.constant(), to = hard.constant();
    return from && to && std::abs(*to - *from) <= std::abs(*to);
}

}  // namespace

Formula on_difficulties(const ByDifficulty<bool>& present) {
    std::uint32_t bits = 0;
    for (std::size_t level = 0; level < present.values.size(); ++level)
        bits |= present.values.at(level) ? 1U << level : 0;
    return Formula{Formula::Kind::difficulty, bits};
}

bool FormScope::admit(const TomlTable& table) const {
    if (++block_.draft.tables <= most_pattern_tables) return true;
    if (block_.draft.tables == most_pattern_tables + 1) {
        table.error("", fmt::format("over the limit of {} layers, steps and changes", most_pattern_tables));
    }
    table.pass_over();
    return false;
}

std::optional<Formula> FormScope::find(const std::string& name) const {
    if (const auto found = variables_.find(name); found != variables_.end()) return found->second;
    if (outer_ == nullptr) return std::nullopt;
    std::optional<Formula> outer = outer_->find(name);
    if (!outer || &outer_->block_ == &block_ || outer->constant()) return outer;
    std::vector<std::string>& captured = block_.captured;
    const auto index = static_cast<std::uint32_t>(std::ranges::find(captured, name) - captured.begin());
    if (index == captured.size()) captured.push_back(name);
    return Formula{Formula::Kind::parameter, index};
}

std::string FormScope::describe_variables() const {
    std::set<std::string> names;
    for (const FormScope* scope = this; scope != nullptr; scope = scope->outer_) {
        for (const auto& variable : scope->variables_) names.insert(variable.first);
    }
    std::string description;
    for (const std::string& name : names) description += ", $" + name;
    return description + ", or a fact such as $distance";
}

Formula FormScope::read_one(const TomlValue& value, Bounds range) const {
    if (!value.is_text()) return value.number(range).value_or(1);
    const Variables variables{[this](const std::string& name) {
                                  std::optional<Formula> own = find(name);
                                  if (own || !pattern::is_fact(name)) return own;
                                  return std::optional{Formula{Formula::Kind::name, pattern::name_key(name)}};
                              },
                              [this] { return describe_variables(); }};
    const ParsedFormula parsed = parse_formula(*value.text(), variables);
    if (parsed.error.empty()) return parsed.formula;
    value.error(parsed.error);
    return 1;
}

Formula FormScope::read(const TomlValue& value, Bounds range, bool steady) const {
    if (!value.is_table()) return read_one(value, range);
    const TomlTable levels = *value.table();
    const auto level = [&](std::string_view key) {
        const std::optional<TomlValue> found = levels.find(key);
        return found ? std::optional{read_one(*found, range)} : std::nullopt;
    };
    const std::optional<Formula> easy = level("easy");
    std::optional<Formula> normal = level("normal");
    const std::optional<Formula> hard = level("hard"), extreme = level("extreme");
    if (!normal && !(easy && hard)) {
        value.error(fmt::format("\"{}\" needs a value for normal, or for both easy and hard", value.key()));
        return 1;
    }
    if (!normal) normal = (*easy + *hard) / 2;
    // These weights are exactly 0 or 1 at easy, normal and hard, so that a count is never cut short by
    // rounding.
    using Operation = Formula::Kind;
    const Operation rank = steady                                       ? Operation::base_rank
                           : is_gentle(*normal, hard.value_or(*normal)) ? Operation::rank
                                                                        : Operation::capped_rank;
    const Formula tilt = Formula{rank} * 2 - 1;
    Formula by_rank =
        easy.value_or(*normal) * Formula::of(Operation::greatest, Formula::of(Operation::negate, tilt), 0) +
        *normal * (1 - Formula::of(Operation::absolute, tilt)) +
        hard.value_or(*normal) * Formula::of(Operation::greatest, tilt, 0);
    if (!extreme) return by_rank;
    return by_rank * on_difficulties({true, true, true, false}) +
           *extreme * on_difficulties({false, false, false, true});
}

Formula FormScope::read(const TomlTable& table, const PatternKey& key, const Formula& fallback) const {
    const std::optional<TomlValue> value = table.find(key);
    if (!value) return fallback;
    if (key.type.unit.name == "ticks") warn_of_seconds(table, *value);
    return read(*value, key.type.unit.range, &key == &pattern_keys().when);
}

FormScope::Loop FormScope::loop(const Formula& times) {
    if (times.is(1)) return {0, 1};
    const Formula kept = keep(times);
    only_if(kept);
    code().add(pattern::Op::repeat, kept);
    opened_.push_back({pattern::Op::again, code().here()});
    const std::uint32_t slot = block_.words++;
    return {Formula{Formula::Kind::round, slot}, times.constant() ? Formula::of(Formula::Kind::floor, times)
                                                                  : Formula{Formula::Kind::rounds, slot}};
}

void FormScope::only_if(const Formula& condition) {
    if (condition.constant().value_or(0) >= 1) return;
    opened_.push_back({pattern::Op::skip, code().here()});
    code().add(pattern::Op::skip, condition);
}

Formula FormScope::keep(const Formula& value) {
    const pattern::Term* term = value.only_term();
    if (term != nullptr && term->kind != Formula::Kind::random && term->kind != Formula::Kind::name)
        return value;
    push(value);
    return Formula{Formula::Kind::local, block_.words - 1};
}

void FormScope::push(const Formula& value) {
    code().add(pattern::Op::push, value);
    opened_.push_back({pattern::Op::pop, 0});
    ++block_.words;
}

void FormScope::wait(const Formula& ticks) const {
    if (!ticks.is(0)) code().add(pattern::Op::wait, ticks);
}

void FormScope::close() {
    for (; !opened_.empty(); opened_.pop_back()) {
        const auto [op, address] = opened_.back();
        if (op == pattern::Op::skip) {
            code().land(address);
            continue;
        }
        --block_.words;
        pattern::Instruction& instruction = code().add(op);
        instruction.target = address;
        instruction.count = op == pattern::Op::pop ? 1 : 0;
    }
}

}  // namespace starwake::load

#include "variables.hpp"

#include <fmt/format.h>

#include <starwake/load/suggest.hpp>

#include "patterns/pattern_formula.hpp"

namespace starwake::load {
namespace {

constexpr Unit any_value = units::between(-limits::variable_size, limits::variable_size);

std::optional<Formula> read_formula(const TomlValue& value, Bounds range, LoadContext& context) {
    if (!value.is_text()) return value.number(range);
    const auto note = [&](const std::string& name) -> std::optional<Formula> {
        if (name.empty()) return std::nullopt;
        context.source().logic.names.emplace(name, value.line());
        return Formula{Formula::Kind::name, pattern::name_key(name)};
    };
    const ParsedFormula parsed =
        parse_formula(*value.text(), {note, [] { return std::string{", a variable or a fact"}; }});
    if (parsed.error.empty()) return parsed.formula;
    value.error(parsed.error);
    return std::nullopt;
}

bool read_expression(const TomlValue& value, Bounds range, Expression& expression, LoadContext& context) {
    const std::optional<Formula> formula = read_formula(value, range, context);
    if (!formula) return false;
    std::vector<pattern::Term> terms;
    formula->append_to(terms);
    expression.terms = std::make_shared<const std::vector<pattern::Term>>(std::move(terms));
    return true;
}

bool is_usable_name(const TomlValue& entry) {
    const std::string& name = entry.key();
    if (name.empty() || name.size() > limits::variable_name_bytes ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        entry.error(fmt::format("\"{:.80}\" cannot be a variable's name; use up to {} letters, digits and _",
                                name, limits::variable_name_bytes));
        return false;
    }
    if (name != "rank" && name != "rand") return true;
    entry.error(fmt::format("${} is built in; give the variable another name", name));
    return false;
}

std::vector<TomlValue> named_entries(const TomlValue& value) {
    const std::optional<TomlTable> table = value.table();
    std::vector<TomlValue> entries = table ? table->entries() : std::vector<TomlValue>{};
    if (entries.size() > limits::variables) {
        value.error(fmt::format("\"{}\" is over the limit of {} variables", value.key(), limits::variables));
        return {};
    }
    std::erase_if(entries, [](const TomlValue& entry) { return !is_usable_name(entry); });
    return entries;
}

/// The variables that one file's expressions can see.
class VisibleNames {
public:
    explicit VisibleNames(const LoadContext& context) : context_{&context} {
        for (const pattern::Fact& fact : pattern::facts)
            by_key_.emplace(pattern::name_key(fact.name), fact.name);
    }

    void declare(const std::vector<VariableDef>& variables, const SourceKey& file) {
        for (const VariableDef& variable : variables) {
            declared_.insert(variable.name);
            const std::string_view other = by_key_.emplace(variable.key, variable.name).first->second;
            if (other == variable.name) continue;
            report(file, logic_of(file).variables_line,
                   fmt::format("the names \"{}\" and \"{}\" happen to have the same hash; change one of them",
                               variable.name, other));
        }
    }

    /// `advice` says where the variable could be declared.
    void check(const SourceKey& file, std::string_view advice) const {
        for (const auto& [name, line] : logic_of(file).names) {
            if (!declared_.contains(name) && !pattern::is_fact(name))
                report_unknown(file, line, name, advice);
        }
        for (const auto& [name, line] : logic_of(file).assigned) {
            if (!declared_.contains(name)) report_unknown(file, line, name, advice);
        }
    }

private:
    const LogicSource& logic_of(const SourceKey& file) const {
        return context_->sources().files.at(file).logic;
    }

    void report(const SourceKey& file, int line, const std::string& message) const {
        context_->diagnostics().error(context_->files().find(file.first, file.second)->label, line, message);
    }

    void report_unknown(const SourceKey& file, int line, const std::string& name,
                        std::string_view advice) const {
        if (context_->diagnostics().is_full()) return;
        std::vector<std::string> known;
        for (const auto& [key, each] : by_key_) known.emplace_back(each);
        const std::string hint =
            pattern::is_fact(name) ? ", and a fact cannot be changed" : did_you_mean(name, known);
        report(file, line, fmt::format("there is no variable \"{}\"{}{}", name, advice, hint));
    }

    const LoadContext* context_;
    std::map<pattern::NameKey, std::string_view> by_key_;
    std::set<std::string_view> declared_;
};

bool has_names(const std::pair<const SourceKey, Source>& file) {
    const LogicSource& logic = file.second.logic;
    return file.first.first == Kind::monster && (!logic.names.empty() || !logic.assigned.empty());
}

void check_monsters_of(const StageDef& stage, const VisibleNames& outer, const LoadContext& context) {
    const std::string advice =
        fmt::format(" in the [variables] of this monster, of the stage \"{}\" or of rules.toml", stage.id);
    const std::vector<MonsterDef>& monsters = context.content().monsters.all;
    for (const auto& [key, source] :
         context.sources().closure({{Kind::stage, stage.id}}, Sources::Reach::one_stage)) {
        if (key.first != Kind::monster || (source->logic.names.empty() && source->logic.assigned.empty()))
            continue;
        VisibleNames names = outer;
        names.declare(std::ranges::lower_bound(monsters, key.second, {}, &MonsterDef::id)->logic.variables,
                      key);
        names.check(key, advice);
    }
}

}  // namespace

Codec<Expression> as::expression(Unit unit) {
    return {{.base = ValueType::Base::formula, .unit = unit},
            [unit](const TomlValue& value, Expression& target, LoadContext& context) {
                return read_expression(value, unit.range, target, context);
            }};
}

Codec<std::vector<VariableDef>> as::variables() {
    return {{.base = ValueType::Base::number, .unit = any_value, .shape = ValueType::Shape::named},
            [](const TomlValue& value, std::vector<VariableDef>& target, LoadContext& context) {
                context.source().logic.variables_line = value.line();
                for (const TomlValue& entry : named_entries(value)) {
                    target.push_back({entry.key(), pattern::name_key(entry.key()),
                                      Formula{entry.number(any_value.range).value_or(0)}.only_term()->value});
                }
                return true;
            }};
}

Codec<std::vector<Assignment>> as::assignments() {
    return {{.base = ValueType::Base::formula, .unit = any_value, .shape = ValueType::Shape::named},
            [](const TomlValue& value, std::vector<Assignment>& target, LoadContext& context) {
                for (const TomlValue& entry : named_entries(value)) {
                    context.source().logic.assigned.emplace(entry.key(), entry.line());
                    Assignment assignment{pattern::name_key(entry.key())};
                    if (read_expression(entry, any_value.range, assignment.value, context))
                        target.push_back(assignment);
                }
                return true;
            }};
}

void check_variables(const LoadContext& context) {
    const std::map<SourceKey, Source>& files = context.sources().files;
    VisibleNames of_run{context};
    of_run.declare(context.content().rules.variables, {Kind::settings, "rules"});
    const bool monsters_have_names = std::ranges::any_of(files, has_names);
    for (const StageDef& stage : context.content().stages.all) {
        const SourceKey key{Kind::stage, stage.id};
        if (!files.contains(key)) continue;
        VisibleNames names = of_run;
        names.declare(stage.logic.variables, key);
        names.check(key, " in the [variables] of this stage or of rules.toml");
        if (monsters_have_names) check_monsters_of(stage, names, context);
    }
}

}  // namespace starwake::load

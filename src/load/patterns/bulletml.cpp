#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include <starwake/load/pattern_file.hpp>

#include "bulletml_document.hpp"
#include "pattern_block.hpp"

namespace starwake::load {
namespace {

using pattern::Basis;
using pattern::Op;

constexpr std::uint32_t most_bulletml_parameters = 64;
constexpr std::size_t most_top_actions = 256;

std::optional<Formula> bulletml_parameter(const std::string& name) {
    std::uint32_t number = 0;
    const char* end = name.data() + name.size();
    if (std::from_chars(name.data(), end, number).ptr != end || number == 0) return std::nullopt;
    return Formula{Formula::Kind::parameter, number - 1};
}

class BulletmlCompiler {
public:
    BulletmlCompiler(const BulletmlElement& root, std::string_view path, Diagnostics& diagnostics)
        : root_{root}, path_{path}, diagnostics_{diagnostics}, horizontal_{root.type == "horizontal"} {}

    pattern::Program compile() {
        index(root_);
        for (const BulletmlElement& element : root_.children) routine_of(element);
        pattern::Program& program = draft_.program;
        for (const BulletmlElement* top : tops_) program.tops.push_back(routine_of(*top));
        if (tops_.empty()) {
            diagnostics_.warning(path_, root_.line,
                                 "nothing is fired: no action's label begins with \"top\"");
        }
        if (tops_.size() > most_top_actions) {
            report(*tops_.back(), fmt::format("over the limit of {} top actions", most_top_actions));
        }

        std::vector<std::uint32_t> addresses;
        while (addresses.size() < routines_.size()) {
            CodeBlock block{draft_};
            emit_body(block, *routines_[addresses.size()]);
            if (block.here() == 0) block.add(Op::end);
            addresses.push_back(block.finish());
        }
        for (pattern::Instruction& instruction : program.code) {
            if (instruction.op == Op::call) instruction.target = addresses[instruction.target];
        }
        for (std::uint32_t& top : program.tops) top = addresses[top];
        return std::move(program);
    }

private:
    void report(const BulletmlElement& element, std::string_view message) {
        diagnostics_.error(path_, element.line, message);
    }

    /// Of two with one label, the later one is meant.
    void index(const BulletmlElement& element) {
        if (!element.label.empty() && !element.name.ends_with("Ref")) {
            labelled_[element.name][element.label] = &element;
            if (element.name == "action" && element.label.starts_with("top")) tops_.push_back(&element);
        }
        for (const BulletmlElement& child : element.children) index(child);
    }

    /// Returns the number that stands for its address until all routines are compiled.
    std::uint32_t routine_of(const BulletmlElement& element) {
        const auto [entry, added] =
            numbers_.try_emplace(&element, static_cast<std::uint32_t>(routines_.size()));
        if (added) routines_.push_back(&element);
        return entry->second;
    }

    /// An empty element is 0.
    Formula value_of(const BulletmlElement& element) {
        if (element.text.find_first_not_of(" \t\r\n") == std::string::npos) return {};
        const ParsedFormula parsed = parse_formula(
            element.text, {bulletml_parameter, [] { return ", or $1, $2..."; }, Formula::Kind::capped_rank});
        if (!parsed.error.empty()) report(element, parsed.error);
        return parsed.formula;
    }

    Basis basis_of(const BulletmlElement& element) {
        static const std::vector<std::string> types{"", "aim", "absolute", "relative", "sequence"};
        const auto found = std::ranges::find(types, element.type);
        if (found != types.end()) return static_cast<Basis>(found - types.begin());
        report(element, fmt::format("the type must be aim, absolute, relative or sequence, not \"{}\"{}",
                                    element.type, did_you_mean(element.type, types)));
        return Basis::unset;
    }

    const BulletmlElement* required(const BulletmlElement& parent, std::string_view name) {
        const BulletmlElement* child = parent.child(name);
        if (child == nullptr) report(parent, fmt::format("<{}> needs a <{}>", parent.name, name));
        return child;
    }

    void emit_value(CodeBlock& block, Op op, const BulletmlElement* element, double factor = 1) {
        if (element == nullptr) return;
        const Basis basis = basis_of(*element);
        const bool turned = horizontal_ && basis == Basis::absolute && element->name == "direction";
        block.add(op, value_of(*element) * factor - (turned ? 90 : 0), basis);
    }

    void emit(CodeBlock& block, const BulletmlElement& element) {
        const std::string& name = element.name;
        if (name.ends_with("Ref")) return emit_call(block, element);
        if (name == "repeat") return emit_repeat(block, element);
        if (name == "wait") return emit_value(block, Op::wait, &element);
        if (name == "vanish") return static_cast<void>(block.add(Op::vanish));
        if (name == "action" || name == "fire" || name == "bullet") return emit_body(block, element);
        emit_change(block, element);
    }

    void emit_body(CodeBlock& block, const BulletmlElement& element) {
        if (element.name == "action") {
            for (const BulletmlElement& child : element.children) emit(block, child);
            return;
        }
        emit_value(block, Op::pace, element.child("speed"));
        emit_value(block, Op::aim, element.child("direction"));
        if (element.name == "bullet") return emit_bullet(block, element);
        const BulletmlElement* bullet = element.child("bulletRef");
        if (element.child("bullet") != nullptr || bullet == nullptr) bullet = required(element, "bullet");
        if (bullet != nullptr) emit(block, *bullet);
    }

    /// As in libBulletML, a bullet's actions come before its references, and each starts in a new tick.
    void emit_bullet(CodeBlock& block, const BulletmlElement& bullet) {
        const auto [script, added] = scripts_.try_emplace(&bullet, 0);
        if (added) {
            CodeBlock actions{draft_};
            bool first = true;
            for (const std::string_view name : {"action", "actionRef"}) {
                for (const BulletmlElement& child : bullet.children) {
                    if (child.name != name) continue;
                    if (!std::exchange(first, false)) actions.add(Op::next_tick);
                    emit(actions, child);
                }
            }
            script->second = actions.finish();
        }
        pattern::Instruction& fire = block.add(Op::fire);
        fire.target = script->second;
        if (!bullet.label.empty()) fire.style = draft_.style(bullet.label, bullet.line, false);
    }

    const BulletmlElement* referred_to(const BulletmlElement& reference) {
        const std::string kind = reference.name.substr(0, reference.name.size() - 3);
        const auto& known = labelled_[kind];
        if (const auto found = known.find(reference.label); found != known.end()) return found->second;
        std::vector<std::string> labels;
        // Hints are for the first few: in a huge file, they would take quadratic time.
        if (++missing_labels_ <= 20) {
            for (const auto& entry : known) labels.push_back(entry.first);
        }
        report(reference, fmt::format("no <{}> has the label \"{}\"{}", kind, reference.label,
                                      did_you_mean(reference.label, labels)));
        return nullptr;
    }

    void emit_call(CodeBlock& block, const BulletmlElement& reference) {
        if (reference.children.size() > most_bulletml_parameters) {
            return report(reference,
                          fmt::format("over the limit of {} parameters", most_bulletml_parameters));
        }
        for (const BulletmlElement& parameter : reference.children) block.add(Op::push, value_of(parameter));
        if (const BulletmlElement* callee = referred_to(reference)) {
            pattern::Instruction& call = block.add(Op::call);
            call.count = static_cast<std::uint16_t>(reference.children.size());
            call.target = routine_of(*callee);
        }
    }

    void emit_repeat(CodeBlock& block, const BulletmlElement& repeat) {
        emit_value(block, Op::repeat, required(repeat, "times"));
        if (repeat.child("actionRef") == nullptr) required(repeat, "action");
        const std::uint32_t start = block.here();
        for (const BulletmlElement& child : repeat.children) {
            if (child.name != "times") emit(block, child);
        }
        block.add(Op::again).target = start;
    }

    void emit_change(CodeBlock& block, const BulletmlElement& change) {
        emit_value(block, Op::term, required(change, "term"));
        if (change.name == "changeDirection")
            return emit_value(block, Op::turn, required(change, "direction"));
        if (change.name == "changeSpeed")
            return emit_value(block, Op::change_speed, required(change, "speed"));
        emit_value(block, Op::accelerate_x, change.child(horizontal_ ? "vertical" : "horizontal"));
        emit_value(block, Op::accelerate_y, change.child(horizontal_ ? "horizontal" : "vertical"),
                   horizontal_ ? -1 : 1);
    }

    const BulletmlElement& root_;
    std::string_view path_;
    Diagnostics& diagnostics_;
    bool horizontal_;
    ProgramDraft draft_;
    std::map<std::string, std::map<std::string, const BulletmlElement*>> labelled_;
    std::vector<const BulletmlElement*> tops_;
    std::vector<const BulletmlElement*> routines_;
    std::map<const BulletmlElement*, std::uint32_t> numbers_;
    std::map<const BulletmlElement*, std::uint32_t> scripts_;
    int missing_labels_ = 0;
};

}  // namespace

std::optional<pattern::Program> read_bulletml(std::string_view text, std::string_view path,
                                              Diagnostics& diagnostics) {
    const std::size_t errors = diagnostics.error_count();
    const std::optional<BulletmlElement> root = parse_bulletml(text, path, diagnostics);
    if (!root) return std::nullopt;
    pattern::Program program = BulletmlCompiler{*root, path, diagnostics}.compile();
    if (diagnostics.error_count() != errors) return std::nullopt;
    return program;
}

}  // namespace starwake::load

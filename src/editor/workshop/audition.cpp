#include "audition.hpp"

#include <starwake/sim/wounds.hpp>

#include <fmt/format.h>

namespace starwake::editor {
namespace {

using load::Kind;

/// No file on a disk can have this ID.
constexpr const char* audition_id = "/audition";
constexpr Ticks longest_audition = 20 * ticks_per_second;

void put_definition(load::Files& files, Kind kind, std::string text) {
    auto bytes = std::make_shared<const std::string>(std::move(text));
    files.put({kind, audition_id, "the preview", "the preview", true, {.size = bytes->size()}, bytes});
}

/// Adds a stage that shows the file, and for some kinds a monster that does.
void stage_audition(load::Files& files, const FileId& file, bool is_boss) {
    const std::string id = to_toml(file.id);
    std::string stage = "seconds = 0\nscroll_speed = 30\n[background]\nstars = 40\n";
    const auto wave_of = [&](const std::string& monster, int y) {
        stage += fmt::format("[[wave]]\nmonster = {}\nat = 0\nx = 300\ny = {}\n", monster, y);
    };
    if (file.kind == Kind::monster) {
        wave_of(id, is_boss ? 160 : 110);
    } else if (file.kind == Kind::pickup) {
        stage += fmt::format("[[trigger]]\nevery = 1\ntimes = 0\nx = 300\ny = 200\ndrop = {}\n", id);
    } else if (file.kind != Kind::ship) {
        const char* key = file.kind == Kind::path     ? "path"
                          : file.kind == Kind::bullet ? "delay = 0.2\nbullet"
                                                      : "delay = 0.2\npattern";
        put_definition(files, Kind::monster,
                       fmt::format("sprite = \"gunner\"\nsize = 44\n{} = {}\n", key, id));
        wave_of(to_toml(audition_id), file.kind == Kind::path ? 30 : 190);
    }
    put_definition(files, Kind::stage, stage);
}

sim::Setup setup_for(const Content& content, const Audition::Choice& choice) {
    const bool is_ship = choice.file.kind == Kind::ship;
    sim::Setup setup =
        RunChoice{audition_id, is_ship ? choice.file.id : "", choice.difficulty}.setup(content);
    if (choice.file.kind == Kind::monster) {
        const MonsterDef& kind = content.monsters[content.monsters.find(choice.file.id)];
        setup.start_phase = static_cast<std::int32_t>(std::min(choice.phase, kind.phases.size() - 1));
    }
    return setup;
}

}  // namespace

Audition::Run::Run(std::shared_ptr<const Content> loaded, Choice chosen)
    : content{std::move(loaded)},
      choice{std::move(chosen)},
      world{sim::start_run(*content, setup_for(*content, choice))} {}

const sim::Events& Audition::Run::advance(Vec2 ship_place, sim::Workspace& workspace) {
    std::vector<sim::Wound> wounds;
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        if (choice.file.kind != Kind::monster || content->monsters[monster.kind].id != choice.file.id)
            continue;
        // Only a boss can start in a later phase. Others are beaten into it.
        if (monster.phase < world.setup.start_phase)
            wounds.push_back({world.monsters.key(slot), monster.health});
        phase_passed = monster.phase > world.setup.start_phase;
    }
    for (const sim::Slot slot : world.ships.slots()) world.ships.set_position(slot, ship_place);
    sim::Input input;
    input.hold(sim::Button::ghost);
    if (choice.file.kind == Kind::ship) input.hold(sim::Button::fire);
    const sim::Events& events = sim::step(world, *content, {input}, workspace, wounds);
    // A ghost that has been hit would blink.
    for (const sim::Slot slot : world.ships.slots()) world.ships[slot].safety = 0;
    const bool needs_monster = choice.file.kind != Kind::ship && choice.file.kind != Kind::pickup;
    idle_ticks = needs_monster && world.monsters.size() == 0 ? idle_ticks + 1 : 0;
    return events;
}

bool Audition::Run::is_over() const {
    return world.tick >= longest_audition || phase_passed || world.outcome != sim::Outcome::running ||
           idle_ticks > (world.bullets.size() == 0 ? 1 : 8) * ticks_per_second / 3;
}

bool Audition::can_show(Kind kind) {
    return kind > Kind::settings && kind < Kind::stage;
}

void Audition::start_load(const Document& document, const Choice& choice) {
    auto files = std::make_shared<load::Files>(document.files());
    const Value* role = document.get(choice.file, {"role"});
    stage_audition(*files, choice.file, role != nullptr && role->text().ends_with("boss"));
    // An edit is shown at the moment that was on show, so a slider seems to bend what is in flight.
    const std::int64_t tick = run_ && run_->choice == choice ? run_->world.tick : 0;
    background_.start([this, loader = loader_, files, choice, tick, place = ship](Background& thread) {
        load::Diagnostics faults;
        const std::optional<load::Loaded> loaded = loader->load_part(*files, {{audition_id}}, faults);
        if (!loaded) {
            thread.post([this, choice,
                         first = *std::ranges::find(faults.all(), load::Severity::error,
                                                    &load::Diagnostic::severity)] {
                if (asked_->first.file == choice.file) fault_ = first;
            });
            return;
        }
        Run run{loaded->content, choice};
        sim::Workspace workspace;
        const auto give_up = std::chrono::steady_clock::now() + std::chrono::milliseconds{100};
        while (run.world.tick < tick && !run.is_over() && std::chrono::steady_clock::now() < give_up)
            run.advance(place, workspace);
        thread.post([this, run = std::move(run)]() mutable { take(std::move(run)); });
    });
}

void Audition::take(Run run) {
    if (run.choice != asked_->first) return;
    constexpr std::int64_t most_caught_up = 20;
    const std::int64_t behind = run_ && run_->choice == run.choice ? run_->world.tick - run.world.tick : 0;
    for (std::int64_t i = 0; i < behind && behind <= most_caught_up && !run.is_over(); ++i)
        run.advance(ship, workspace_);
    run_ = std::move(run);
    fault_.reset();
    view_.reset();
}

void Audition::restart() {
    if (run_) run_ = Run{run_->content, run_->choice};
    view_.reset();
}

bool Audition::update(const Document& document, const Choice& choice, std::chrono::nanoseconds elapsed) {
    if (!asked_ || asked_->first.file != choice.file) {
        run_.reset();
        fault_.reset();
    }
    if (const std::pair wanted{choice, document.revision()}; std::exchange(asked_, wanted) != wanted)
        start_load(document, choice);
    const bool loaded = background_.poll();
    for (int due = run_ && playing ? clock_.advance(elapsed) : 0; due > 0; --due) {
        if (run_->is_over()) restart();
        sim::Events events = run_->advance(ship, workspace_);
        std::erase_if(events, [](const sim::Event& event) { return event.type == sim::EventType::ship_hit; });
        view_.observe(run_->world, *run_->content, events);
    }
    return loaded || background_.busy() || (run_ && playing);
}

void Audition::draw(const gfx::Canvas& field, const view::ViewOptions& options) {
    if (!run_) return;
    for (const sim::Slot slot : run_->world.ships.slots()) run_->world.ships.set_position(slot, ship);
    view_.draw(field, run_->world, *run_->content, playing ? clock_.blend() : 1, options);
}

}  // namespace starwake::editor

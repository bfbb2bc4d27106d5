#include <starwake/play/logbook.hpp>

#include <algorithm>

namespace starwake::play {
namespace {

using sim::EventType;

StageResult result_between(const replay::Mark& start, const replay::Standing& end) {
    const replay::Standing& from = start.standing;
    const int continues = end.continues - from.continues;
    return {start.stage, continues > 0 ? end.score : end.score - from.score, end.deaths - from.deaths,
            end.bombs - from.bombs, continues};
}

/// The phase may have begun before the run was suspended, so it is looked for among the marks.
std::optional<int> phase_before_this_tick(const replay::Timeline& timeline, std::uint16_t boss) {
    std::optional<int> phase;
    for (const replay::Mark& mark : timeline.marks()) {
        if (mark.tick < timeline.tick() && mark.event.type == EventType::phase_started &&
            mark.event.kind == boss)
            phase = static_cast<int>(mark.event.value);
    }
    return phase;
}

void note_phases(const replay::Timeline& timeline, const sim::Events& events, Career& news) {
    const auto key_of = [&](const sim::Event& event, int phase) {
        return PhaseKey{timeline.content().monsters.all[event.kind].id, phase,
                        timeline.world().setup.difficulty};
    };
    // Two players who capture a phase together have captured it once.
    std::set<PhaseKey> captured;
    for (const sim::Event& event : events) {
        if (event.type == EventType::phase_started)
            ++news.phases[key_of(event, static_cast<int>(event.value))].attempts;
        if (event.type != EventType::phase_captured) continue;
        if (const auto phase = phase_before_this_tick(timeline, event.kind))
            captured.insert(key_of(event, *phase));
    }
    for (const PhaseKey& key : captured) ++news.phases[key].captures;
}

/// A run that goes on into a secret stage has cleared the campaign, whatever happens there.
void note_clears(const Run& run, const std::string& stage, Career& news) {
    const sim::World& world = run.timeline.world();
    const bool is_last =
        world.outcome == sim::Outcome::cleared || world.stage.id == world.setup.stages.back();
    if (run.mode != Mode::arcade || !is_last) return;
    for (int player = 0; player < sim::player_limit; ++player) {
        if (world.players.at(player).lives == 0) continue;
        Clear& clear = news.clears[table_of(run, player)];
        clear.one_credit |= continues_used(world) == 0;
        clear.last_stages.insert(stage);
    }
}

}  // namespace

std::vector<StageResult> stage_results(const replay::Timeline& timeline) {
    std::vector<StageResult> results;
    const replay::Mark* start = nullptr;
    for (const replay::Mark& mark : timeline.marks()) {
        if (mark.tick > timeline.tick() || mark.event.type != EventType::stage_started) continue;
        if (start != nullptr) results.push_back(result_between(*start, mark.standing));
        start = &mark;
    }
    if (start != nullptr) results.push_back(result_between(*start, replay::standing_of(timeline.world())));
    return results;
}

Medals medals_won(const sim::World& world, StageId stage) {
    const auto found = std::ranges::find(world.run_logic.medals, stage, &sim::MedalsWon::stage);
    return found == world.run_logic.medals.end() ? Medals{} : found->won;
}

void Logbook::note_tick(const Run& run, const sim::Inputs& inputs, const sim::Events& events, Career& news) {
    const sim::World& world = run.timeline.world();
    // The first release's bosses had other phases, and its stages other hints.
    if (run.editing || run.taken_over || world.setup.rules_version == sim::first_rules_version) return;
    note_controls(inputs, news);
    helped_ |= is_assisted({.assisted = run.assisted && !run.is_practice()},
                           {.invulnerable = world.setup.invulnerable}, {inputs});
    if (!helped_) note_phases(run.timeline, events, news);
    if (!run.is_ranked() || world.setup.invulnerable || world.sector) return;
    for (const sim::Event& event : events) {
        if (event.type == EventType::stage_cleared) note_stage_cleared(run, news);
        if (event.type != EventType::stage_started) continue;
        splits_.clear();
        pace_.reset();
    }
    if (world.stage.clock_ran && world.stage.clock % split_ticks == 0) note_split(run);
}

void Logbook::note_controls(const sim::Inputs& inputs, Career& news) {
    const sim::Input before = used_;
    for (const sim::Input& input : inputs) used_.buttons |= input.buttons;
    if (used_.buttons == before.buttons) return;
    for (const std::string_view control : controls_held(used_)) {
        if (!before_.controls_used.contains(std::string{control})) news.controls_used.emplace(control);
    }
}

void Logbook::note_split(const Run& run) {
    const sim::World& world = run.timeline.world();
    const auto count = static_cast<std::size_t>(world.stage.clock / split_ticks);
    const std::vector<StageResult> results = stage_results(run.timeline);
    pace_.reset();
    if (count == 0 || count > split_limit || results.empty() || results.back().continues > 0) return;
    // A run that was resumed has missed some splits, and one that was rewound has too many.
    splits_.resize(count, unknown_split);
    splits_.back() = results.back().points;
    const StageBest* best = best_of(run, world.stage.id);
    if (best != nullptr && count <= best->splits.size() && best->splits[count - 1] != unknown_split)
        pace_ = splits_.back() - best->splits[count - 1];
}

void Logbook::note_stage_cleared(const Run& run, Career& news) const {
    const sim::World& world = run.timeline.world();
    const std::string& stage = run.timeline.content().stages[world.stage.id].id;
    Career earned{.stages_cleared = {stage}};
    if (const Medals won = medals_won(world, world.stage.id); won != Medals{}) earned.medals[stage] = won;
    const std::vector<StageResult> results = stage_results(run.timeline);
    if (!results.empty() && results.back().continues == 0 && results.back().points > 0)
        earned.bests[{table_of(run, 0), stage}] = {results.back().points, splits_};
    note_clears(run, stage, earned);
    news.add(earned);
}

const StageBest* Logbook::best_of(const Run& run, StageId stage) const {
    const auto found = before_.bests.find({table_of(run, 0), run.timeline.content().stages[stage].id});
    return found == before_.bests.end() ? nullptr : &found->second;
}

}  // namespace starwake::play

#include "result_sheet.hpp"

#include <starwake/sim/queries.hpp>

#include "widgets/medals.hpp"
#include "widgets/mod_card.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

constexpr float counts_height = 52, stage_row_height = 22;
constexpr std::ptrdiff_t most_stage_rows = 6;

const StageDef& last_stage(const play::Run& run) {
    return run.timeline.content().stages[run.timeline.world().stage.id];
}

bool lists_medals(const play::Run& run) {
    return run.mode != play::Mode::arcade && !last_stage(run).medals.empty();
}

/// A long campaign shows its latest stages.
std::vector<play::StageResult> listed_stages(const play::Run& run) {
    if (!run.is_ranked() || lists_medals(run) || run.timeline.world().sector || last_stage(run).ticks == 0)
        return {};
    const std::vector<play::StageResult> all = play::stage_results(run.timeline);
    return {all.end() - std::min(std::ssize(all), most_stage_rows), all.end()};
}

void draw_counts(const Canvas& page, Rect area, const sim::World& world) {
    const replay::Standing standing = replay::standing_of(world);
    const std::array<std::pair<std::string, int>, 4> counts{
        {{tr("MISSES"), standing.deaths},
         {tr("BOMBS"), standing.bombs},
         {tr("CONTINUES"), standing.continues},
         {tr("CAPTURES"), world.players[0].captures + world.players[1].captures}}};
    const float pitch = area.width / counts.size();
    float x = area.x + pitch / 2;
    for (const auto& [label, count] : counts) {
        page.text_within(label, {x, area.y + 12}, pitch - 8,
                         theme::centred(theme::in(theme::small, theme::muted)));
        page.text(std::to_string(count), {x, area.y + 34}, theme::centred(theme::body));
        x += pitch;
    }
}

void draw_stage_row(const Canvas& page, Rect row, const play::StageResult& result, const play::Run& run,
                    const play::Logbook* logbook, bool cleared) {
    const float y = row.centre().y;
    draw_fitted(page, name_of(run.timeline.content().stages[result.stage]), {row.x, y}, 140, theme::small);
    draw_fitted(page, theme::grouped(result.points), {row.x + 252, y}, 108, theme::flush_right(theme::small));
    const play::StageBest* best = logbook != nullptr ? logbook->best_of(run, result.stage) : nullptr;
    const std::int64_t lead = best != nullptr ? result.points - best->points : result.points;
    const bool record = logbook != nullptr && cleared && result.continues == 0 && lead > 0;
    std::string words = best != nullptr ? tr("Best: {0}", theme::grouped(best->points)) : "";
    if (record) words = best != nullptr ? tr("New best: +{0}", theme::grouped(lead)) : tr("New best");
    draw_fitted(page, words, {row.right(), y}, row.width - 264,
                theme::flush_right(theme::in(theme::small, record ? theme::gold : theme::muted)));
}

/// Only a clear beats a clear.
void draw_author_row(const Canvas& page, Rect row, const play::AuthorClear& clear, const play::Run& run) {
    const bool beaten = run.timeline.world().outcome == sim::Outcome::cleared &&
                        play::competes_with(run, clear) &&
                        sim::total_score(run.timeline.world()) > clear.score;
    const std::string score = theme::grouped(clear.score);
    const float y = row.centre().y;
    page.rect({row.x, row.y, row.width, 1}, gfx::faded(theme::rule, 0.6f));
    const float width = page.text(beaten ? tr("You beat {0}", score) : tr("Score to beat: {0}", score),
                                  {row.x, y}, theme::in(theme::small, beaten ? theme::pickup : theme::gold));
    draw_fitted(page, clear_credit(clear), {row.right(), y}, row.width - width - 16,
                theme::flush_right(theme::in(theme::small, theme::muted)));
}

}  // namespace

float result_sheet_height(const play::Run& run) {
    const std::size_t medals = lists_medals(run) ? last_stage(run).medals.size() : 0;
    return counts_height + medal_row_height * static_cast<float>(medals) +
           stage_row_height *
               static_cast<float>(listed_stages(run).size() + (play::clear_to_beat(run) ? 1 : 0));
}

void draw_result_sheet(const Canvas& page, Rect area, const play::Run& run, const play::Logbook* logbook) {
    const sim::World& world = run.timeline.world();
    draw_counts(page, area, world);
    Rect row{area.x, area.y + counts_height, area.width, stage_row_height};
    if (const play::AuthorClear* clear = play::clear_to_beat(run)) {
        draw_author_row(page, row, *clear, run);
        row.y += stage_row_height;
    }
    if (lists_medals(run))
        draw_medal_goals(page, last_stage(run), play::medals_won(world, world.stage.id), row);
    const std::vector<play::StageResult> results = listed_stages(run);
    for (const play::StageResult& result : results) {
        page.rect({row.x, row.y, row.width, 1}, gfx::faded(theme::rule, 0.6f));
        draw_stage_row(page, row, result, run, logbook,
                       &result != &results.back() || world.outcome == sim::Outcome::cleared);
        row.y += stage_row_height;
    }
}

}  // namespace starwake::ui

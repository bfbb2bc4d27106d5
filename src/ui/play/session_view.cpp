#include "session_view.hpp"

#include <starwake/language/tr.hpp>
#include <starwake/sim/queries.hpp>

#include "menus/launch.hpp"
#include "widgets/mod_card.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

play::RunPtr with_assists(play::RunPtr run, const Settings& settings) {
    run->assisted |= settings.has_assists();
    return run;
}

void draw_score_to_beat(const Canvas& field, const play::Run& run) {
    const play::AuthorClear* clear = play::clear_to_beat(run);
    if (clear == nullptr) return;
    const bool ahead =
        play::competes_with(run, *clear) && sim::total_score(run.timeline.world()) > clear->score;
    const std::string score = theme::grouped(clear->score);
    field.text(ahead ? tr("Ahead of {0}", score) : tr("To beat: {0}", score), {12, field_height - 38.0f},
               theme::shadowed(theme::in(theme::small, ahead ? theme::pickup : theme::gold)));
    draw_fitted(field, clear_credit(*clear), {12, field_height - 16.0f}, 300,
                theme::shadowed(theme::in(theme::small, theme::muted)));
}

std::string caption_of(const play::Run& run) {
    const sim::World& world = run.timeline.world();
    if (run.editing) return tr("Second {0}", world.stage.clock / ticks_per_second);
    if (run.mode == play::Mode::practice) {
        if (!world.setup.invulnerable) return tr("Practice");
        return tr("Hits {0}", world.players[0].hits + world.players[1].hits);
    }
    if (run.taken_over) return tr("Taken over");
    if (run.mode == play::Mode::daily) return daily_date_text(world.setup.seed);
    if (run.mode == play::Mode::endless) return tr("Seed {0}", world.setup.seed);
    return run.assisted ? tr("Assisted") : "";
}

}  // namespace

SessionView::SessionView(UiContext& context, play::RunPtr run)
    : context_(context),
      session_(context.services.saves, with_assists(std::move(run), context.settings),
               context.settings.initials),
      display_(context) {}

const sim::Events& SessionView::tick(const sim::Inputs& inputs) {
    if (context_.settings.has_assists()) session_.mark_assisted();
    const sim::Events& events = display_.show_tick(
        session_.timeline(), [&]() -> const sim::Events& { return session_.tick(inputs); });
    display_.rumble(events);
    return events;
}

void SessionView::continue_run() {
    session_.ask_to_continue();
    tick({});
}

void SessionView::restart() {
    session_.restart(fresh_seed(context_), context_.settings.has_assists());
    display_.reset();
}

void SessionView::rewind(std::int64_t ticks) {
    session_.rewind(ticks);
    display_.reset();
}

void SessionView::retry() {
    session_.retry();
    display_.reset();
    context_.sound("rewind");
}

void SessionView::jump(int direction) {
    session_.jump(direction);
    display_.reset();
}

void SessionView::heed_jumps(const input::Controls& controls) {
    // A pad's shoulders are focus and rewind in play.
    if (!run().editing || controls.device == input::Device::pad) return;
    if (controls.has(input::MenuAction::previous)) jump(-1);
    if (controls.has(input::MenuAction::next)) jump(1);
}

void SessionView::reload() {
    if (!run().editing) return;
    ContentService& content_service = context_.services.content_service;
    const sim::Setup setup = play::remap_ids(world().setup, content(), content_service.catalogue());
    session_.reload(std::move(*content_service.start(setup)));
    display_.reset();
}

std::string SessionView::join_prompt() const {
    const auto& keys = context_.settings.bindings.of(input::BindingSet::second_keyboard, input::Action::fire);
    if (!invites || !sim::can_start(world(), content(), 1)) return "";
    if (keys.empty()) return tr("Player 2: press fire");
    return tr("Player 2: press {0}", context_.label(keys.front()));
}

view::ViewOptions view_options_of(const play::Session& session) {
    // Missions and practice are for learning, so their hints never retire.
    const auto is_learnt = [&session](std::string_view hint) {
        return session.run().is_ranked() && session.run().mode != play::Mode::mission &&
               session.logbook().before().has_learnt(session.content().stages[session.world().stage.id].id,
                                                     hint);
    };
    return {.high_score = session.high_score(),
            .pace = session.logbook().pace(),
            .is_learnt = is_learnt,
            .caption = caption_of(session.run())};
}

void SessionView::draw(const gfx::Canvas& window, std::string banner) {
    view::ViewOptions options = view_options_of(session_);
    options.notices = options.results = shows_results;
    options.join_prompt = join_prompt();
    options.banner = std::move(banner);
    display_.draw(window, session_.timeline(), blend, std::move(options));
    if (running()) draw_score_to_beat(view::field_canvas(window), run());
}

gfx::MusicCue SessionView::music(float volume) const {
    gfx::MusicCue cue = view::music_of(world(), content());
    cue.volume *= volume;
    return cue;
}

}  // namespace starwake::ui

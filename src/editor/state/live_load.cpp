#include <starwake/editor/live_load.hpp>

#include <chrono>

namespace starwake::editor {
namespace {

/// A superseded job has this long to reach its moment, or a drag would never be seen to change the run.
constexpr std::chrono::milliseconds superseded_grace{150};
/// A take goes this far by stepping, which keeps its particles.
constexpr Ticks near_ticks = 10;
/// With no rehearsal to seek in, a take goes this far.
constexpr Ticks unaided_ticks = 5 * ticks_per_second;

}  // namespace

sim::Setup RunChoice::setup(const Content& content) const {
    const ShipId chosen = content.ships.find(ship);
    return {.stages = {content.stages.find(stage)}, .ships = {chosen, chosen}, .difficulty = difficulty};
}

/// It touches `owner` only in what it posts.
struct LiveLoad::Job {
    LiveLoad* owner;
    std::shared_ptr<load::Loader> loader;
    std::shared_ptr<const load::Files> files;
    load::Diagnostics listing_faults;
    std::uint64_t revision;
    RunChoice choice;
    Moment moment;
    std::shared_ptr<const replay::Replay> clear;

    void operator()(Background& thread) const {
        const auto give_up = std::chrono::steady_clock::now() + superseded_grace;
        std::shared_ptr<Rehearsal> rehearsal = load_stage(thread);
        while (rehearsal && rehearsal->latest().moment < moment && !rehearsal->latest().ended) {
            if (thread.superseded() && std::chrono::steady_clock::now() > give_up) return;
            rehearsal->advance();
        }
        if (rehearsal) post_take(thread, *rehearsal);
        load_everything(thread, rehearsal != nullptr);
        if (rehearsal) finish(thread, rehearsal);
        if (clear) check_clear(thread);
    }

    /// Drops a result that comes after another stage was chosen.
    template <typename Apply>
    void post(Background& thread, Apply apply) const {
        thread.post([live = owner, stage = choice.stage, apply = std::move(apply)]() mutable {
            if (live->stage_ == stage) apply(*live);
        });
    }

    std::shared_ptr<Rehearsal> load_stage(Background& thread) const {
        load::Diagnostics faults = listing_faults;
        const std::optional<load::Loaded> loaded = loader->load_part(*files, {{choice.stage}}, faults);
        if (!loaded || !loaded->content->stages.find(choice.stage)) {
            post(thread, [faults](LiveLoad& live) { live.diagnostics_ = faults; });
            return nullptr;
        }
        post(thread, [loaded, from = revision](LiveLoad& live) {
            live.loaded_ = loaded;
            live.loaded_revision_ = from;
        });
        return std::make_shared<Rehearsal>(loaded->content, choice.setup(*loaded->content));
    }

    void post_take(Background& thread, const Rehearsal& rehearsal) const {
        post(thread, [take = rehearsal.latest(), content = rehearsal.content(), run = choice,
                      from = revision](LiveLoad& live) mutable {
            live.take_ = std::move(take);
            live.take_content_ = content;
            live.take_revision_ = from;
            live.take_choice_ = run;
            live.rehearsal_ = nullptr;
            live.jumped_ = true;
        });
    }

    void load_everything(Background& thread, bool stage_loads) const {
        load::Diagnostics faults = listing_faults;
        const std::optional<load::Loaded> whole =
            loader->load(*files, load::WantedWalls::of({choice.stage}), faults,
                         [&](std::string_view, std::size_t, std::size_t) { thread.stop_if_superseded(); });
        post(thread, [whole, faults, stage_loads](LiveLoad& live) {
            if (stage_loads || faults.has_errors()) live.diagnostics_ = faults;
            if (whole) live.catalogue_ = whole->content;
        });
    }

    void finish(Background& thread, const std::shared_ptr<Rehearsal>& rehearsal) const {
        while (!rehearsal->latest().ended) {
            thread.stop_if_superseded();
            rehearsal->advance();
        }
        post(thread, [rehearsal](LiveLoad& live) {
            live.rehearsal_ = rehearsal;
            live.times_ = rehearsal->times();
        });
    }

    void check_clear(Background& thread) const {
        load::Diagnostics faults = listing_faults;
        const std::optional<load::Loaded> loaded = loader->load_part(*files, {clear->header.stages}, faults);
        if (!loaded) return;
        const Content& content = *loaded->content;
        if (!content.stages.find(clear->header.stages.front()) || !content.ships.find(clear->header.ships[0]))
            return;
        const sim::Setup setup = replay::setup_for(clear->header, content);
        replay::Timeline timeline{loaded->content, setup, clear->inputs};
        if (replay::first_difference(*clear, timeline, [&](std::int64_t) { thread.stop_if_superseded(); }) ||
            replay::false_claim(clear->header, timeline.world()))
            return;
        const auto renewed = std::make_shared<const replay::Replay>(replay::describe(
            timeline, clear->header, loaded->files_for_run(setup.stages, timeline.world().setup.ships)));
        post(thread, [renewed, checked = clear, from = revision](LiveLoad& live) {
            if (live.clear_->inputs != checked->inputs) return;
            live.clear_ = renewed;
            live.clear_revision_ = from;
        });
    }
};

LiveLoad::LiveLoad(load::ImageDecoder decoder)
    : loader_{std::make_shared<load::Loader>(std::move(decoder))} {}

void LiveLoad::start(const Document& document, const RunChoice& choice, Moment moment) {
    if (std::exchange(stage_, choice.stage) != choice.stage) {
        loaded_.reset();
        take_.reset();
        rehearsal_ = nullptr;
        times_ = {};
        diagnostics_ = {};
    }
    background_.start(Job{this, loader_, std::make_shared<const load::Files>(document.files()),
                          document.listing_faults(), document.revision(), choice, moment, clear_});
}

bool LiveLoad::seek(Moment moment, const std::function<void(const sim::Events&)>& observe) {
    if (!take_) return false;
    bool jumped = std::exchange(jumped_, false);
    if (rehearsal_) moment = times_.moment_at(std::min(times_.tick_of(moment), times_.ticks));
    const Ticks ahead = times_.tick_of(moment) - times_.tick_of(take_->moment);
    if (moment < take_->moment || ahead > near_ticks) {
        if (!rehearsal_ && (moment < take_->moment || ahead > unaided_ticks)) return jumped;
        if (rehearsal_) take_ = rehearsal_->take_before(moment);
        jumped = true;
    }
    for (Ticks ticks = 0; take_->moment < moment && !take_->ended && (rehearsal_ || ticks < unaided_ticks);
         ++ticks) {
        const sim::Events& events = take_->advance(*take_content_, workspace_);
        if (observe && !jumped) observe(events);
    }
    return jumped;
}

void LiveLoad::keep_clear(replay::Replay clear, std::uint64_t revision) {
    clear_ = std::make_shared<const replay::Replay>(std::move(clear));
    clear_revision_ = revision;
}

const replay::Replay* LiveLoad::clear(std::uint64_t revision) const {
    return revision == clear_revision_ ? clear_.get() : nullptr;
}

}  // namespace starwake::editor

#include "chart.hpp"

#include <starwake/view/layout.hpp>

#include <fmt/format.h>

namespace starwake::editor::placing {
namespace {

/// A wave that comes again and again is charted only this far.
constexpr std::size_t most_repeated_spots = 2000;

Spot spot_of(const StageDef& stage, const Arrival& arrival, Ticks at) {
    const Point low = view::to_point({arrival.x.low, arrival.y.low}),
                high = view::to_point({arrival.x.high, arrival.y.high});
    return {field_to_stage(stage, at, (low + high) * 0.5f),
            at,
            arrival.mirrored,
            at != arrival.at,
            {high.x - low.x, high.y - low.y}};
}

std::vector<Spot> spots_of(const StageDef& stage, std::span<const Arrival> arrivals) {
    std::vector<Spot> spots;
    for (const Arrival& arrival : arrivals) spots.push_back(spot_of(stage, arrival, arrival.at));
    const Arrival& lead = arrivals.front();
    const Ticks end = lead.until > 0 ? std::min(lead.until, length_of(stage)) : length_of(stage);
    for (Ticks later = lead.every; later > 0 && lead.at + later <= end && spots.size() < most_repeated_spots;
         later += lead.every) {
        for (const Arrival& arrival : arrivals) {
            if (arrival.at + later <= end) spots.push_back(spot_of(stage, arrival, arrival.at + later));
        }
    }
    return spots;
}

void measure(Piece& piece) {
    piece.first = piece.last = piece.last_once = piece.spots.front().at;
    piece.top = piece.bottom = piece.spots.front().place.y;
    for (const Spot& spot : piece.spots) {
        piece.last = std::max(piece.last, spot.at);
        if (!spot.repeat) piece.last_once = std::max(piece.last_once, spot.at);
        piece.top = std::min(piece.top, spot.place.y);
        piece.bottom = std::max(piece.bottom, spot.place.y);
    }
}

Piece piece_from(const Ground& ground, PieceId id, const Value& value) {
    Piece piece{id, &value};
    piece.spots = {{ground.place_of(id.sort, value), ticks_in(value, "at"), flag_in(value, "mirror")}};
    measure(piece);
    if (id.sort == Sort::notice) piece.last += ticks_in(value, "seconds", Notice{}.ticks);
    if (id.sort == Sort::scroll) piece.last += ticks_in(value, "seconds", ScrollChange{}.ticks);
    piece.last_once = piece.last;
    piece.dim = id.sort == Sort::trigger && value.child("at") == nullptr;
    if (id.sort != Sort::landmark) return piece;
    const Point size = point_of(value.child("size"), view::to_point(Landmark{}.size));
    constexpr float largest = 2048;
    piece.size = {std::clamp(size.x, 1.0f, largest), std::clamp(size.y, 1.0f, largest)};
    return piece;
}

std::string title_of_trigger(const Value& trigger) {
    if (trigger.child("name") != nullptr) return text_in(trigger, "name");
    if (trigger.child("on") != nullptr) return "On " + text_in(trigger, "on");
    return trigger.child("when") != nullptr ? "When " + text_in(trigger, "when") : "Trigger";
}

}  // namespace

std::string title_of(const Piece& piece) {
    const Value& value = *piece.written;
    switch (piece.id.sort) {
        case Sort::wave:
            if (piece.arrivals.size() < 2) return text_in(value, "monster");
            return fmt::format("{} × {}", text_in(value, "monster"), piece.arrivals.size());
        case Sort::landmark:
            return text_in(value, "sprite");
        case Sort::notice:
            return text_in(value, "text").empty() ? "Notice" : text_in(value, "text");
        case Sort::scroll:
            return fmt::format("Scroll {:g}", number_in(value, "speed"));
        case Sort::trigger:
            break;
    }
    return title_of_trigger(value);
}

void Chart::follow_loads() {
    if (std::exchange(stage_, state_.run.stage) != state_.run.stage) {
        asked_.clear();
        loaded_.reset();
        loaded_waves_ = Value::list();
    }
    const std::uint64_t revision = state_.document.revision();
    if (!state_.loading_paused && (asked_.empty() || asked_.back().first != revision)) {
        const std::span<const Value> waves = entries_of(state_.document.get(state_.stage_file(), {"wave"}));
        asked_.emplace_back(revision, Value::list({waves.begin(), waves.end()}));
    }
    if (!state_.stage()) return;
    const load::Loaded& newest = *state_.live.loaded();
    const auto source =
        std::ranges::find(asked_, state_.live.loaded_revision(), &decltype(asked_)::value_type::first);
    if (source != asked_.end() && (!loaded_ || loaded_->content != newest.content)) {
        loaded_ = newest;
        loaded_waves_ = source->second;
        asked_.erase(asked_.begin(), source);
        tracer_.reset();
        traces_.clear();
        version_.reset();
    }
    if (!state_.live.busy() && asked_.size() > 1) asked_.erase(asked_.begin(), asked_.end() - 1);
    pieces();
}

Piece Chart::wave_from(const Ground& ground, const Value& wave, std::optional<std::size_t> loaded_as) const {
    const std::span<const Arrival> arrivals =
        loaded_as ? loaded_->wave_arrivals(stage_, *loaded_as) : std::span<const Arrival>{};
    Piece piece =
        arrivals.empty() ? piece_from(ground, {}, wave) : Piece{.written = &wave, .arrivals = arrivals};
    piece.monster =
        arrivals.empty() ? ground.monster_of(wave) : Figure{loaded_->content.get(), arrivals[0].monster};
    piece.size = view::to_size(piece.monster ? piece.monster->extent() : MonsterDef{}.size);
    if (!loaded_as || arrivals.empty()) return piece;
    piece.spots = spots_of(ground.stage(), arrivals);
    piece.dim = !arrivals[0].present[state_.run.difficulty] || arrivals[0].when;
    if (const Value& old = loaded_waves_.items()[*loaded_as]; old != wave) {
        const Point by = ground.place_of(Sort::wave, wave) - ground.place_of(Sort::wave, old);
        const Ticks later = ticks_in(ground.unpinned(wave), "at") - ticks_in(ground.unpinned(old), "at");
        for (Spot& spot : piece.spots) {
            spot.place = spot.place + by;
            spot.at = std::max(0, spot.at + later);
        }
    }
    measure(piece);
    return piece;
}

/// In a list that is as long as the one that loaded, waves have kept their places. Otherwise some have come
/// or gone, and the rest are found by their values.
void Chart::add_waves(const Ground& ground, std::span<const Value> waves) {
    const std::vector<Value>& old = loaded_waves_.items();
    auto next = old.begin();
    for (std::size_t i = 0; i < waves.size(); ++i) {
        auto found = waves.size() == old.size() ? old.begin() + static_cast<std::ptrdiff_t>(i)
                                                : std::find(next, old.end(), waves[i]);
        if (found != old.end() && text_in(*found, "monster") != text_in(waves[i], "monster"))
            found = old.end();
        std::optional<std::size_t> loaded_as;
        if (found != old.end()) {
            loaded_as = found - old.begin();
            next = found + 1;
        }
        pieces_.push_back(wave_from(ground, waves[i], loaded_as));
        pieces_.back().id = {Sort::wave, i};
    }
}

const std::vector<Piece>& Chart::pieces() {
    const Version now{state_.document.revision(), state_.content(), state_.catalogue(), state_.run};
    if (std::exchange(version_, now) == now) return pieces_;
    pieces_.clear();
    const Value* file = state_.document.get(state_.stage_file());
    if (file == nullptr || !state_.stage() || stage_ != state_.run.stage) return pieces_;
    const Ground ground{state_};
    add_waves(ground, entries_of(file->child("wave")));
    for (const Sort sort : {Sort::landmark, Sort::notice, Sort::scroll, Sort::trigger}) {
        for (PieceId id{sort}; const Value& value : entries_of(file->find(id.list()))) {
            pieces_.push_back(piece_from(ground, id, value));
            ++id.index;
        }
    }
    return pieces_;
}

const Piece* Chart::find(PieceId id) {
    const auto found = std::ranges::lower_bound(pieces(), id, {}, &Piece::id);
    return found != pieces_.end() && found->id == id ? &*found : nullptr;
}

const Trace* Chart::trace(const Piece& wave, bool twin) {
    const auto arrival = std::ranges::find_if(wave.arrivals, [&](const Arrival& each) {
        return (each.mirrored != wave.arrivals[0].mirrored) == twin;
    });
    if (arrival == wave.arrivals.end() || !loaded_) return nullptr;
    if (!tracer_) tracer_.emplace(*loaded_->content, *state_.stage(), state_.run.difficulty);
    const auto [found, is_new] = traces_.try_emplace(&*arrival);
    if (is_new) found->second = tracer_->trace(*arrival);
    return &found->second;
}

/// A monster does not know its wave, but its age says when it came.
std::vector<Sighting> Chart::sightings() {
    const Take* take = state_.live.take();
    if (take == nullptr || !state_.stage()) return {};
    const sim::World& world = take->world;
    const StageTimes times = state_.times();
    std::vector<Sighting> found;
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        if (monster.mount.parent) continue;
        const Ticks came = times.moment_at(times.tick_of(take->moment) - monster.age).clock;
        const Point now = view::to_point(world.monsters.position(slot));
        const std::string& kind = state_.live.take_content()->monsters[monster.kind].id;
        std::optional<float> nearest;
        for (const Piece& piece : pieces()) {
            if (came < piece.first || came > piece.last || !piece.monster || piece.monster->id != kind)
                continue;
            for (const Spot& spot : piece.spots) {
                const Point start = stage_to_field(*state_.stage(), came, spot.place);
                if (spot.at != came || spot.mirrored != monster.mirrored ||
                    (nearest && *nearest <= length_of(now - start)))
                    continue;
                if (!std::exchange(nearest, length_of(now - start))) found.emplace_back();
                found.back() = {
                    piece.id, field_to_stage(*state_.stage(), take->moment.clock, now), spot.mirrored,
                    start.y < 0 ? (now.y - start.y) / static_cast<float>(std::max(monster.age, 1)) : 0};
            }
        }
    }
    return found;
}

}  // namespace starwake::editor::placing

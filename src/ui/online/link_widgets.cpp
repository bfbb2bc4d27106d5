#include "link_widgets.hpp"

#include <cmath>

namespace starwake::ui {
namespace {

constexpr int signal_bars = 4;

Lamp lamp_of(net::MappingStep step) {
    using enum net::MappingStep;
    return step == off         ? Lamp::unlit
           : step == searching ? Lamp::working
           : step == mapped    ? Lamp::good
                               : Lamp::failed;
}

Lamp lamp_of(net::RelayStep step) {
    using enum net::RelayStep;
    return step == off     ? Lamp::unlit
           : step < ready  ? Lamp::working
           : step == ready ? Lamp::good
                           : Lamp::failed;
}

Lamp lamp_of(net::ListingStep step) {
    using enum net::ListingStep;
    return step == off || step == listed ? Lamp::good : Lamp::failed;
}

int lit_bars(const net::Match& match) {
    if (match.silence() > std::chrono::seconds{1} || match.phase() == net::MatchPhase::connecting) return 0;
    const net::LinkQuality link = match.quality();
    const float lag = link.round_trip_ms + link.jitter_ms + 500 * link.loss;
    return lag < 90 ? 4 : lag < 220 ? 3 : lag < 350 ? 2 : 1;
}

}  // namespace

void draw_lamp(const Canvas& page, Point centre, Lamp lamp, double time) {
    if (lamp == Lamp::good) {
        page.glow(centre, 16, gfx::faded(theme::pickup, 0.3f));
        page.line(centre + Point{-6, 0}, centre + Point{-2, 5}, 2.5f, theme::pickup);
        page.line(centre + Point{-2, 5}, centre + Point{6, -5}, 2.5f, theme::pickup);
    } else if (lamp == Lamp::failed) {
        for (const float x : {-5.0f, 5.0f})
            page.line(centre + Point{x, -5}, centre + Point{-x, 5}, 2.5f, theme::fire);
    } else {
        page.ring(centre, 6, 1.5f, theme::disabled);
    }
    if (lamp != Lamp::working) return;
    const Point orbit{6 * wave(time, 1), -6 * wave(time + 0.25, 1)};
    page.glow(centre + orbit, 10, gfx::faded(theme::accent, 0.6f));
    page.disc(centre + orbit, 2.5f, theme::accent);
}

std::array<WayIn, 3> ways_in(const net::HostStatus& status) {
    const bool one_address = status.listing == net::ListingStep::off;
    return {{{one_address ? tr("One address") : tr("This network"), lamp_of(status.listing),
              one_address ? tr("The game listens on {0} alone.", net::to_string(status.local))
                          : describe(status.listing)},
             {tr("The internet"), lamp_of(status.mapping),
              status.mapping == net::MappingStep::off ? tr("The router is not asked for a port.")
                                                      : describe(status.mapping)},
             {tr("A relay"), lamp_of(status.relay),
              status.relay == net::RelayStep::off
                  ? tr("None is set. You can set one under Online, before you host.")
                  : describe(status.relay)}}};
}

void draw_signal(const Canvas& page, Point foot, const net::Match& match) {
    const int lit = lit_bars(match);
    const Colour colour = lit > 2 ? theme::pickup : lit == 2 ? theme::gold : theme::fire;
    for (int bar = 0; bar < signal_bars; ++bar) {
        const auto step = static_cast<float>(bar);
        const float height = 5 + 3 * step;
        page.rect({foot.x + 6 * step, foot.y - height, 4, height}, bar < lit ? colour : theme::rule);
    }
}

std::string round_trip_text(const net::Match& match) {
    return tr("{0} ms", std::lround(match.quality().round_trip_ms));
}

void draw_invite_code(const Canvas& page, Rect area, std::string_view code) {
    constexpr int letters = 5;
    const int groups = (static_cast<int>(code.size()) + letters - 1) / letters;
    gfx::TextStyle style{.size = 24, .colour = theme::gold};
    const auto cell = [&style] { return gfx::Size{style.size * 4.1f, style.size * 1.25f}; };
    const auto columns = [&] { return std::clamp(static_cast<int>(area.width / cell().width), 1, groups); };
    const auto rows = [&] { return (groups + columns() - 1) / columns(); };
    while (style.size > 12 && cell().height * static_cast<float>(rows()) > area.height) style.size -= 1;

    const Rect block = Rect::around(area.centre(), {cell().width * static_cast<float>(columns()),
                                                    cell().height * static_cast<float>(rows())});
    for (int group = 0; group < groups; ++group) {
        const int row = group / columns(), column = group % columns();
        page.text_within(code.substr(group * letters, letters),
                         {block.x + cell().width * (static_cast<float>(column) + 0.1f),
                          block.y + cell().height * (static_cast<float>(row) + 0.5f)},
                         cell().width * 0.9f, style);
    }
}

void draw_check_word(const Canvas& page, Rect area, std::string_view word) {
    theme::banner(page, area, theme::gold);
    draw_fitted(page, word, area.centre(), area.width - 32,
                theme::centred(theme::in(theme::heading, theme::gold)));
}

}  // namespace starwake::ui

#include "mod_card.hpp"

#include <fmt/format.h>

#include <starwake/language/tr.hpp>

namespace starwake::ui {
namespace {

constexpr float card_margin = 16, clear_strip_height = 36;

void draw_cover_picture(const Canvas& page, Rect area, const ModEntry& mod) {
    page.fade_down(area, theme::slate, theme::space);
    if (mod.cover.picture.empty()) {
        const float side = area.height * 0.5f;
        page.glow(area.centre(), side, gfx::faded(theme::accent, 0.15f));
        page.scenery("icon", area.centre(), {side, side}, {.tint = gfx::faded(gfx::white, 0.5f)});
    } else {
        page.scenery(mod.cover.picture, area.centre(),
                     fitted_size(page, mod.cover.picture, {area.width, area.height}));
    }
    page.outline(area, 1, theme::rule);
}

/// Draws the title, the author and the version, and returns the height that they take.
float draw_cover_names(const Canvas& page, Rect area, const ModEntry& mod) {
    float y = area.y + 14;
    draw_fitted(page, title_of(mod), {area.x, y}, area.width, theme::item);
    if (!mod.cover.author.empty()) {
        draw_fitted(page, tr("By {0}", mod.cover.author), {area.x, y += 30}, area.width,
                    theme::in(theme::small, theme::accent));
    }
    if (!mod.cover.version.empty()) {
        draw_fitted(page, tr("Version {0}", mod.cover.version), {area.x, y += 24}, area.width,
                    theme::in(theme::small, theme::muted));
    }
    return y + 20 - area.y;
}

/// The last line that fits ends in an ellipsis if there are more.
void draw_cover_words(const Canvas& page, Rect area, const ModCover& cover) {
    constexpr float pitch = 22;
    const bool plain = cover.has_fault || cover.description.empty();
    const gfx::TextStyle style = theme::in(theme::small, plain ? theme::muted : theme::text);
    const std::string words = cover.has_fault
                                  ? tr("Its mod.toml or its picture has a fault, but it plays all the same.")
                              : plain ? tr("It has no description.")
                                      : tr(cover.description);
    std::vector<std::string> lines = page.wrap(words, area.width, style);
    const auto room = static_cast<std::size_t>(std::max(1.0f, area.height / pitch));
    if (lines.size() > room) {
        lines[room - 1] += "…";
        lines.resize(room);
    }
    float y = area.y - pitch / 2;
    for (const std::string& line : lines) draw_fitted(page, line, {area.x, y += pitch}, area.width, style);
}

void draw_clear_strip(const Canvas& page, Rect area, const play::AuthorClear& clear) {
    page.rect({area.x, area.y, area.width, 1}, theme::rule);
    const float y = area.centre().y + 4;
    const float width = page.text(tr("Score to beat: {0}", theme::grouped(clear.score)), {area.x, y},
                                  theme::in(theme::small, theme::gold));
    draw_fitted(page, clear_credit(clear), {area.right(), y}, area.width - width - card_margin,
                theme::flush_right(theme::in(theme::small, theme::muted)));
}

}  // namespace

std::string title_of(const ModEntry& mod) {
    return mod.cover.title.empty() ? mod.name : tr(mod.cover.title);
}

std::string clear_credit(const play::AuthorClear& clear) {
    const std::string difficulty = difficulty_title(clear.setup.difficulty);
    return clear.author.empty()
               ? tr("The author, on {0}", difficulty)
               : tr_as("an author and a difficulty", "{0}, on {1}", clear.author, difficulty);
}

void draw_mod_card(const Canvas& page, Rect area, const ModEntry& mod, const play::AuthorClear* clear) {
    theme::panel(page, area, mod.active ? theme::accent : theme::muted);
    const Rect inner = area.inset(card_margin);
    const bool tall = area.height > area.width * 0.75f;
    const float width = tall ? inner.width : 192;
    const Rect picture{inner.x, inner.y, width, width * 9 / 16};
    draw_cover_picture(page, picture, mod);

    const Rect names =
        tall ? Rect{inner.x, picture.bottom() + 12, inner.width, 0}
             : Rect{picture.right() + card_margin, inner.y + 8, inner.width - width - card_margin, 0};
    const float top = std::max(names.y + draw_cover_names(page, names, mod), picture.bottom() + 8);
    const float bottom = inner.bottom() + 8 - (clear != nullptr ? clear_strip_height : 0);
    draw_cover_words(page, {inner.x, top, inner.width, bottom - top}, mod.cover);
    if (clear != nullptr)
        draw_clear_strip(page, {inner.x, bottom, inner.width, clear_strip_height - 4}, *clear);
}

}  // namespace starwake::ui

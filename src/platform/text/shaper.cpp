#include "shaper.hpp"

#include <starwake/base/utf8.hpp>

#include <cmath>
#include <span>

namespace starwake::platform {
namespace {

float pixels_of(int pango_units) {
    return static_cast<float>(pango_units) / PANGO_SCALE;
}

std::string printable(std::string_view utf8) {
    std::string text{utf8};
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' '; }, ' ');
    return valid_utf8(text);
}

/// Optional ligatures would defeat letter spacing, and kerning would make a changing number jitter.
Owned<PangoAttrList, pango_attr_list_unref> features_for(const std::string& text) {
    Owned<PangoAttrList, pango_attr_list_unref> features{pango_attr_list_new()};
    const bool has_digits = text.find_first_of("0123456789") != std::string::npos;
    pango_attr_list_insert(
        features.get(), pango_attr_font_features_new(has_digits ? "liga=0,clig=0,kern=0" : "liga=0,clig=0"));
    return features;
}

bool takes_letter_spacing(GUnicodeScript script) {
    constexpr std::array apart{G_UNICODE_SCRIPT_COMMON,   G_UNICODE_SCRIPT_LATIN,  G_UNICODE_SCRIPT_GREEK,
                               G_UNICODE_SCRIPT_CYRILLIC, G_UNICODE_SCRIPT_HAN,    G_UNICODE_SCRIPT_HIRAGANA,
                               G_UNICODE_SCRIPT_KATAKANA, G_UNICODE_SCRIPT_HANGUL, G_UNICODE_SCRIPT_BOPOMOFO};
    return std::ranges::find(apart, script) != apart.end();
}

/// The widths and the spacing are left for the glyphs to fill in.
std::vector<gfx::Cluster> clusters_of(PangoLayout* layout, const std::string& text) {
    int count = 0;
    const PangoLogAttr* attributes = pango_layout_get_log_attrs_readonly(layout, &count);
    std::vector<gfx::Cluster> clusters;
    bool after_hangul = false;
    for (const char* at = text.c_str(); *at != 0; at = g_utf8_next_char(at), ++attributes) {
        if (!clusters.empty() && !attributes->is_cursor_position) continue;
        // Unicode lets Korean break between any two syllables, but it is written with spaces and reads better
        // whole.
        const bool hangul = g_unichar_get_script(g_utf8_get_char(at)) == G_UNICODE_SCRIPT_HANGUL;
        clusters.push_back({.begin = static_cast<std::size_t>(at - text.c_str()),
                            .may_start_line = attributes->is_line_break && !(hangul && after_hangul)});
        after_hangul = hangul;
    }
    return clusters;
}

/// Calls `visit` with each run of glyphs in one font, from left to right.
void for_each_run(PangoLayout* layout, auto visit) {
    for (const GSList* line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        for (const GSList* run = static_cast<PangoLayoutLine*>(line->data)->runs; run; run = run->next) {
            const auto& glyphs = *static_cast<const PangoGlyphItem*>(run->data);
            if (glyphs.item->analysis.font) visit(glyphs);
        }
    }
}

void append_run(gfx::ShapedLine& line, const PangoGlyphItem& run, float digit_width, GlyphTable& glyphs) {
    const bool spaced = takes_letter_spacing(static_cast<GUnicodeScript>(run.item->analysis.script));
    for (int i = 0; i < run.glyphs->num_glyphs; ++i) {
        const PangoGlyphInfo& glyph = run.glyphs->glyphs[i];
        if (glyph.glyph == PANGO_GLYPH_EMPTY && glyph.geometry.width == 0) continue;
        const std::size_t byte = static_cast<std::size_t>(run.item->offset) + run.glyphs->log_clusters[i];
        const auto cluster = std::ranges::upper_bound(line.clusters, byte, {}, &gfx::Cluster::begin) - 1;
        const auto index = static_cast<std::size_t>(cluster - line.clusters.begin());
        if (spaced && !line.glyphs.empty() && line.glyphs.back().cluster != index) {
            cluster->spaced = true;
            ++line.gaps;
        }
        const float natural = pixels_of(glyph.geometry.width);
        const float advance = g_ascii_isdigit(line.text[byte]) && natural > 0 ? digit_width : natural;
        const gfx::Point pen{
            line.width + std::floor((advance - natural) / 2) + pixels_of(glyph.geometry.x_offset),
            pixels_of(glyph.geometry.y_offset)};
        line.glyphs.push_back({glyphs.id_of(run.item->analysis.font, glyph.glyph), pen, line.gaps, index});
        cluster->width += advance;
        line.width += advance;
    }
}

}  // namespace

Shaper::Shaper(const std::filesystem::path& font) : file_(font), typeface_(read_typeface(file_.path())) {}

PangoContext* Shaper::context(Fallback fallback) {
    OwnedGObject<PangoContext>& context = contexts_.at(static_cast<std::size_t>(fallback));
    if (context) return context.get();
    context.reset(pango_font_map_create_context(make_font_map(*typeface_, fallback).get()));
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options{cairo_font_options_create()};
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_ON);
    pango_cairo_context_set_font_options(context.get(), options.get());
    return context.get();
}

OwnedGObject<PangoLayout> Shaper::lay_out(const std::string& text, int em) {
    const Owned<PangoFontDescription, pango_font_description_free> font{pango_font_description_new()};
    pango_font_description_set_family_static(font.get(), font_families);
    pango_font_description_set_absolute_size(font.get(), em * PANGO_SCALE);
    const auto features = features_for(text);
    OwnedGObject<PangoLayout> layout;
    for (const Fallback fallback : {Fallback::none, Fallback::bundled, Fallback::system}) {
        layout.reset(pango_layout_new(context(fallback)));
        pango_layout_set_font_description(layout.get(), font.get());
        pango_layout_set_attributes(layout.get(), features.get());
        pango_layout_set_text(layout.get(), text.c_str(), -1);
        if (pango_layout_get_unknown_glyphs_count(layout.get()) == 0) break;
    }
    return layout;
}

Shaper::SizeMetrics Shaper::metrics(int em) {
    const auto [slot, added] = metrics_.try_emplace(em);
    SizeMetrics& found = slot->second;
    if (!added) return found;
    for_each_run(lay_out("0123456789", em).get(), [&](const PangoGlyphItem& run) {
        for (int i = 0; i < run.glyphs->num_glyphs; ++i)
            found.digit_width = std::max(found.digit_width, pixels_of(run.glyphs->glyphs[i].geometry.width));
    });
    PangoRectangle ink{};
    pango_layout_line_get_pixel_extents(pango_layout_get_line_readonly(lay_out("H", em).get(), 0), &ink,
                                        nullptr);
    found.capital_height = static_cast<float>(-ink.y);
    return found;
}

gfx::ShapedLine Shaper::shape(std::string_view utf8, int em, GlyphTable& glyphs) {
    const SizeMetrics size = metrics(em);
    gfx::ShapedLine line{.text = printable(utf8), .capital_height = size.capital_height};
    const OwnedGObject<PangoLayout> layout = lay_out(line.text, em);
    line.clusters = clusters_of(layout.get(), line.text);
    for_each_run(layout.get(),
                 [&](const PangoGlyphItem& run) { append_run(line, run, size.digit_width, glyphs); });
    return line;
}

}  // namespace starwake::platform

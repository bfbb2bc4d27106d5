#include "launch.hpp"
#include "pages.hpp"
#include "widgets/page_screen.hpp"

namespace starwake::ui {
namespace {

/// Each row is a file's name and line, and opens the whole of its warning.
ScreenPtr warnings_page(UiContext& context, const std::vector<std::string>& warnings) {
    return simple_page(
        context, {.title = "Warnings", .trim = theme::fire, .width = page_width}, [&context, warnings] {
            MenuItems rows;
            for (const std::string& warning : warnings) {
                const std::string location = warning.substr(0, warning.find(": warning: "));
                rows.push_back(
                    {location.substr(location.find_last_of("/\\") + 1), "Select it to read the warning.",
                     [&context, warning] { return push(message_screen(context, "Warning", warning)); }});
            }
            return rows;
        });
}

class ModsScreen final : public PageScreen {
public:
    explicit ModsScreen(UiContext& context)
        : PageScreen(context, {.title = "Mods",
                               .header_height = 128,
                               .least_rows = 4,
                               .when_empty = "No mods yet",
                               .empty_advice = "To make one, choose Make on the title screen."}) {}

    void shown() override { mods_ = context_.services.content_service.mods(); }

private:
    Transition play_stage(const std::string& id) {
        context_.services.content_service.finish_loading();
        const StageId stage = catalogue().stages.find(id);
        return stage ? push(launch(context_, chosen_setup(context_, {stage}))) : stay();
    }

    MenuItems items() override {
        ContentService& content_service = context_.services.content_service;
        MenuItems rows;
        for (const ModEntry& mod : mods_) {
            rows.push_back({.label = mod.name,
                            .help = "A mod that is switched on later lies over the others.",
                            .adjust =
                                [this, &content_service, name = mod.name](int) {
                                    content_service.toggle_mod(name);
                                    shown();
                                },
                            .on = mod.active});
        }
        if (const std::vector<std::string> warnings = content_service.warnings(); !warnings.empty()) {
            rows.push_back({"Warnings", "What may be wrong with the mods that are on.",
                            [this, warnings] { return push(warnings_page(context_, warnings)); },
                            std::to_string(warnings.size())});
        }
        for (const StageId stage : content_service.mod_stages()) {
            rows.push_back({name_of(catalogue().stages[stage]), "Play this stage alone.",
                            [this, id = catalogue().stages[stage].id] { return play_stage(id); },
                            "Play stage"});
        }
        return rows;
    }

    void draw_header(const Canvas& page, Rect area) override {
        const std::string folder = context_.services.content_service.mods_folder();
        theme::panel(page, area);
        const std::size_t lines = page.wrap(folder, area.width - 32, theme::small).size();
        const float top = area.y + 52 - 12 * static_cast<float>(std::min<std::size_t>(lines, 3));
        page.text(folder.empty() ? "Drop a mod's folder or zip on this window."
                                 : "Drop a mod's folder or zip on this window, or put it in:",
                  {page_middle, top + 8}, theme::centred(theme::small));
        const Rect box{area.x + 16, top + 28, area.width - 32, 72};
        page.clipped(box).paragraph(folder, box, theme::centred(theme::in(theme::small, theme::accent)));
    }

    std::vector<ModEntry> mods_;
};

}  // namespace

ScreenPtr mods_screen(UiContext& context) {
    return std::make_unique<ModsScreen>(context);
}

}  // namespace starwake::ui

#include "forms/definitions.hpp"
#include "parts.hpp"

namespace starwake::editor {
namespace {

class StagesPanel final : public Panel {
public:
    explicit StagesPanel(Workbench& bench) : bench_{bench} {}

    std::string title() const override { return "Stages"; }
    Place place() const override { return Place::left; }

    void show() override {
        heading("In this mod");
        list(true);
        ImGui::Spacing();
        bench_.commands.show_button("New stage", {icons::plus, "New stage"});
        ImGui::Spacing();
        heading("The game's");
        tooltip("Changing one copies it into your mod.");
        list(false);
    }

private:
    void list(bool in_mod) {
        EditorState& state = bench_.state;
        const Content* catalogue = state.live.catalogue();
        std::vector<std::string> ids;
        for (const auto& [id, file] : state.document.files().all(load::Kind::stage)) {
            if (file.from_mod == in_mod) ids.push_back(id);
        }
        std::stable_partition(ids.begin(), ids.end(), [&](const std::string& id) {
            return catalogue != nullptr &&
                   std::ranges::count(catalogue->campaign.stages, catalogue->stages.find(id)) > 0;
        });
        for (const std::string& id : ids) {
            const StageId stage = catalogue != nullptr ? catalogue->stages.find(id) : StageId{};
            const std::string& name =
                stage && !catalogue->stages[stage].name.empty() ? catalogue->stages[stage].name : id;
            if (list_row(id, name, {}, id == state.run.stage)) bench_.choose_stage(id);
            tooltip(name, {}, "stages/" + id);
            if (ImGui::BeginPopupContextItem()) {
                forms::show_file_menu(bench_, {load::Kind::stage, id});
                ImGui::EndPopup();
            }
        }
    }

    Workbench& bench_;
};

}  // namespace

void add_stages_panel(Workbench& bench) {
    bench.panels.push_back(std::make_unique<StagesPanel>(bench));
}

}  // namespace starwake::editor

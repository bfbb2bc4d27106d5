// The Share tab has the manifest, the author's clear, and the button that packs the mod.

#include <starwake/base/failure.hpp>
#include <starwake/load/manifest.hpp>
#include <starwake/share/clears.hpp>
#include <starwake/share/pack.hpp>

#include <fmt/format.h>

#include "forms/definitions.hpp"
#include "forms/form.hpp"
#include "parts.hpp"

namespace starwake::editor {
namespace {

namespace fs = std::filesystem;

constexpr const char* share_tab = "Share";
constexpr gfx::PixelSize cover_size{960, 540};

/// A zip in the mods folder would be listed as a second copy of the mod.
fs::path usual_zip(const EditorState& state) {
    std::error_code ignored;
    fs::path folder = fs::canonical(state.document.folder(), ignored).parent_path();
    const std::optional<fs::path>& mods = state.environment.mods_folder;
    if (mods && fs::equivalent(folder, *mods, ignored)) folder = folder.parent_path() / "packed";
    return folder / path_from_utf8(state.mod_name() + ".zip");
}

class SharePanel final : public Panel {
public:
    explicit SharePanel(Workbench& bench)
        : bench_{bench}, state_{bench.state}, zip_{to_utf8(usual_zip(state_))} {}

    std::string title() const override { return share_tab; }
    Place place() const override { return Place::centre; }

    void show() override {
        const float width = std::min(std::floor(room_left().width / 2) - px(8), px(480));
        ImGui::BeginChild("manifest", {std::max(width, 1.0f), 0}, false,
                          ImGuiWindowFlags_AlwaysUseWindowPadding);
        heading("As the Mods menu shows it");
        const bool is_fresh = report_ && packed_revision_ == state_.document.revision();
        form_.show({manifest_file, &keys_of(manifest_file)}, is_fresh ? report_->diagnostics : no_faults_);
        show_picture("picture", "Picture", "It is shown beside the title.");
        if (button("cover", {.text = "Take it from the preview"})) take_cover();
        tooltip("The stage at the playhead becomes the picture.");
        show_picture("logo", "Logo", "With one, the title screen is your mod's own.");
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("packing", {std::max(width, 1.0f), 0}, false,
                          ImGuiWindowFlags_AlwaysUseWindowPadding);
        show_clear();
        ImGui::Dummy({0, px(10)});
        show_packing();
        ImGui::EndChild();
    }

    void ask_to_pack() {
        bench_.wanted_tab = share_tab;
        if (is_packing()) return;
        std::error_code ignored;
        if (zip_ == made_ || !fs::is_regular_file(path_from_utf8(zip_), ignored)) return void(is_due_ = true);
        bench_.dialogs.ask({"Replace the zip?",
                            zip_ + " is there already.",
                            {{"Replace it", [this] { return is_due_ = true; }}, {"Cancel"}}});
    }

    bool update() {
        // The watcher of the folder does not see the manifest.
        if (std::exchange(is_on_show_, bench_.centre_tab == share_tab) != is_on_show_ && is_on_show_)
            state_.attempt([&] { state_.document.poll(); });
        bool stirring = is_packing();
        state_.attempt([&] {
            stirring = background_.poll() || stirring;
            // The clear is only known to be good once the last edit has loaded.
            if (is_due_ && !state_.busy()) start_packing();
        });
        return stirring;
    }

private:
    bool is_packing() const { return is_due_ || background_.busy(); }

    void set_picture(const char* key, const FileId& sprite) {
        Document& document = state_.document;
        // The zip must have the picture, so one of the game's is copied.
        const FileId own = document.is_in_mod(sprite) ? sprite : document.duplicate_file(sprite, key);
        if (!document.exists(manifest_file)) document.set_text(manifest_file, "");
        document.set(manifest_file, {key}, document.files().find(own.kind, own.id)->name);
    }

    /// The ID is empty unless the key names one of the mod's sprites.
    FileId picture_at(const char* key) const {
        const Value* path = state_.document.get(manifest_file, {key});
        for (const auto& [id, file] : state_.document.files().all(load::Kind::sprite)) {
            if (path != nullptr && file.from_mod &&
                load::lowercase(file.name) == load::lowercase(path->text()))
                return {load::Kind::sprite, id};
        }
        return {load::Kind::sprite, {}};
    }

    void show_picture(const char* key, const char* name, const char* help) {
        ImGui::PushID(key);
        ImGui::Spacing();
        heading(name);
        const FileId sprite = picture_at(key);
        if (sprite.id.empty()) {
            paragraph(help);
        } else {
            ImGui::Dummy({room_left().width, px(130)});
            fill(item_rect(), shade::well);
            gallery_.draw_picture(sprite, item_rect());
        }
        const Value* path = state_.document.get(manifest_file, {key});
        const bool is_set = path != nullptr;
        gallery_.show_picker(sprite, is_set ? std::string{path->text()} : "none",
                             room_left().width - ImGui::GetFrameHeight(), [this, key](const std::string& id) {
                                 state_.edit(fmt::format("Change {}", key), [&] {
                                     set_picture(key, {load::Kind::sprite, id});
                                 });
                             });
        if (is_set) ImGui::SameLine(0, 0);
        if (is_set && icon_button("Have none", icons::cross))
            state_.edit(fmt::format("Remove {}", key), [&] { state_.document.erase(manifest_file, {key}); });
        ImGui::PopID();
    }

    void take_cover() {
        Document& document = state_.document;
        state_.edit("Take the picture", [&] {
            state_.live.seek(state_.playhead);
            const Take* take = state_.live.take();
            if (take == nullptr) throw UserError{"There is no preview until the stage has loaded."};
            std::string png = state_.environment.photograph(document.files(), cover_size, take->world,
                                                            *state_.live.take_content());
            // A picture that was taken earlier gives way, unless it has been put to other use.
            const FileId old = picture_at("picture");
            if (old.id == "snapshot" && document.references_to(old).empty() && picture_at("logo") != old)
                document.remove_file(old);
            set_picture("picture", document.import_bytes(load::Kind::sprite, "snapshot.png", std::move(png)));
        });
    }

    /// Throws UserError.
    void store_clear(const replay::Replay& clear) {
        try {
            share::store_clear(clear, state_.document.folder(), state_.environment.sharing);
        } catch (const Failure& failure) {
            throw UserError{fmt::format("Your clear could not be stored: {}", failure.what())};
        }
    }

    bool has_stored_clear() const {
        replay::Header header;
        header.stages = {state_.run.stage};
        std::error_code ignored;
        return fs::is_regular_file(state_.document.folder() / path_from_utf8(share::clear_name(header)),
                                   ignored);
    }

    void show_clear() {
        heading("The author's clear");
        const replay::Replay* clear = state_.author_clear();
        if (clear == nullptr) {
            paragraph(
                has_stored_clear()
                    ? fmt::format("A clear of {} is stored in the mod. It goes in the zip if the stage has "
                                  "not changed since.",
                                  state_.run.stage)
                    : fmt::format(
                          "Clear {} from its start, with no assists. Your flight then goes in the zip, and "
                          "sets the score to beat. A mod can do without one.",
                          state_.run.stage));
            return bench_.commands.show_button("Fly from the start", {icons::ship, "Fly from the start"});
        }
        paragraph(fmt::format("Your clear of {} goes in the zip.\nThe score to beat is {}.",
                              clear->header.stages.front(), theme::grouped(clear->header.score)),
                  theme::pickup);
        if (button("store", {icons::save, "Store it now"}) && state_.attempt([&] { store_clear(*clear); }))
            state_.say("Your clear is stored in the mod.");
        tooltip("Packing stores it too. Store it before you fly another stage.");
    }

    void start_packing() {
        is_due_ = false;
        report_.reset();
        progress_ = {"Saving", 0};
        bench_.commands.named("Save").run();
        if (state_.document.has_unsaved())
            throw UserError{"Nothing was packed, since not everything is saved."};
        if (const replay::Replay* clear = state_.author_clear()) store_clear(*clear);
        packed_revision_ = state_.document.revision();
        background_.start([this, options = share::PackOptions{state_.document.folder(), path_from_utf8(zip_)},
                           tools = state_.environment.sharing](Background& thread) {
            const auto tell = [&](std::string_view task, std::size_t done, std::size_t total) {
                thread.stop_if_superseded();
                thread.post([this, now = Progress{std::string{task},
                                                  static_cast<float>(done) /
                                                      static_cast<float>(std::max<std::size_t>(total, 1))}] {
                    progress_ = now;
                });
            };
            thread.post([this, zip = to_utf8(options.zip), report = share::pack(options, tools, tell)] {
                report_ = report;
                if (!report.diagnostics.has_errors()) made_ = zip;
            });
        });
    }

    void show_packing() {
        heading("One file to hand to a friend");
        paragraph(
            "Packing saves the mod, checks it, and makes this zip. Dropped on the game's window, it is "
            "installed.");
        ImGui::SetNextItemWidth(-1);
        ImGui::InputText("##zip", &zip_, is_packing() ? ImGuiInputTextFlags_ReadOnly : 0);
        if (is_packing()) {
            ImGui::ProgressBar(is_due_ ? 0 : progress_.share, {-1, px(6)}, "");
            return label(is_due_ ? "Saving" : progress_.task, theme::muted);
        }
        bench_.commands.show_button("Pack the mod",
                                    {.text = "Save and pack", .primary = true, .height = px(30)});
        if (report_) show_report(*report_);
    }

    void show_report(const share::PackReport& report) {
        if (report.diagnostics.has_errors()) {
            paragraph("Nothing was packed. Mend these first:", theme::hostile);
        } else {
            paragraph(fmt::format("Packed {} files in {} KB, with {}:\n{}", report.files.size(),
                                  report.bytes / 1000 + 1,
                                  report.clears.empty() ? "no clear" : "a score to beat", made_),
                      theme::pickup);
            if (packed_revision_ != state_.document.revision())
                paragraph("The mod has been edited since. Pack it again.", theme::fire);
            if (button("copy", {.text = "Copy the path"})) ImGui::SetClipboardText(made_.c_str());
        }
        for (const load::Diagnostic& fault : report.diagnostics.all()) {
            ImGui::PushID(&fault);
            show_fault(fault);
            ImGui::PopID();
        }
    }

    void show_fault(const load::Diagnostic& fault) {
        const fs::path path = path_from_utf8(fault.path);
        paragraph(fmt::format("{}:{}: {}", to_utf8(path.filename()), fault.line, fault.message),
                  fault.severity == load::Severity::error ? theme::text : theme::fire);
        const std::optional<FileId> file = state_.document.file_labelled(fault.path);
        const TomlText* text = file && file != manifest_file ? state_.document.text(*file) : nullptr;
        if (text != nullptr && button("go", {.text = "Show me"}))
            bench_.wanted_key = {*file, text->path_at(fault.line)};
        if (path.extension() == load::clear_extension && button("aside", {.text = "Pack without this clear"}))
            put_aside(path);
    }

    /// The editor's own folder is never packed.
    void put_aside(const fs::path& clear) {
        const fs::path folder = state_.document.folder() / editor_folder / "replaced";
        std::error_code error;
        fs::create_directories(folder, error);
        fs::rename(clear, folder / clear.filename(), error);
        if (error)
            return state_.complain(fmt::format("{} cannot be moved: {}.", to_utf8(clear), error.message()));
        ask_to_pack();
    }

    struct Progress {
        std::string task;
        float share = 0;
    };

    Workbench& bench_;
    EditorState& state_;
    forms::Form form_{bench_};
    forms::Gallery gallery_{bench_};
    std::string zip_, made_;
    std::optional<share::PackReport> report_;
    load::Diagnostics no_faults_;
    std::uint64_t packed_revision_ = 0;
    Progress progress_;
    bool is_due_ = false, is_on_show_ = false;
    Background background_;
};

}  // namespace

void add_share_panel(Workbench& bench) {
    auto owned = std::make_unique<SharePanel>(bench);
    SharePanel* panel = owned.get();
    bench.commands.add({"File", "Pack the mod", {}, [panel] { panel->ask_to_pack(); }});
    bench.updates.emplace_back([panel](const ui::FrameInput&) { return panel->update(); });
    bench.panels.push_back(std::move(owned));
}

}  // namespace starwake::editor

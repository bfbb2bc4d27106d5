#include "mod_zip.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <mutex>

#include <starwake/base/failure.hpp>
#include <starwake/base/private_folder.hpp>

#include "file_kinds.hpp"
#include "limits.hpp"
#include "zip_archive.hpp"

namespace starwake::load {
namespace {

/// Returns the parts of an entry's path, or nothing if it leads out of the zip. Some of Windows' tools write
/// backslashes between them.
std::optional<std::vector<std::string_view>> parts_of(std::string_view name) {
    if (name.find_first_of("/\\") == 0 || name.find(':') == 1) return std::nullopt;
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start < name.size();) {
        const std::string_view part = name.substr(start, name.find_first_of("/\\", start) - start);
        if (part == "..") return std::nullopt;
        if (!part.empty() && part != ".") parts.push_back(part);
        start += part.size() + 1;
    }
    return parts;
}

class ZipTree final : public ModTree {
public:
    ZipTree(const ZipArchive& archive, std::string label, Diagnostics& diagnostics)
        : ModTree{diagnostics}, archive_{archive}, label_{std::move(label)} {
        if (archive.entry_count() > limits::zip_entries)
            throw Failure{fmt::format("the zip is over the limit of {} files", limits::zip_entries)};
        for (std::uint64_t i = 0; i < archive.entry_count(); ++i) add(archive.entry(i));
    }

    std::string label(std::string_view path) const override {
        return path.empty() ? label_ : fmt::format("{}/{}", label_, path);
    }

    std::vector<FolderEntry> entries(const std::string& folder, std::size_t most,
                                     std::error_code& error) const override {
        const auto found = folders_.find(folder);
        error = found == folders_.end() ? make_error_code(std::errc::not_a_directory) : std::error_code{};
        if (error) return {};
        const std::vector<FolderEntry>& all = found->second;
        return {all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(most, all.size()))};
    }

    std::optional<EntryType> follow(const std::string& link) const override {
        refuse(link, "a link in a zip is not followed; put a copy here instead");
        return std::nullopt;
    }

    bool locate(const std::string& path, File& file) override {
        const Stored& stored = files_.at(path);
        if (stored.twice) refuse(path, "the zip holds two files of this name; zip the mod afresh");
        file.from_mod = true;
        file.version.size = stored.entry.size;
        file.checksum = stored.entry.checksum;
        return !stored.twice;
    }

    std::string read(const File& file) const override {
        std::string bytes;
        archive_.read(entry_of(file), [&](std::string_view piece) { bytes += piece; });
        return bytes;
    }

    const ZipEntry& entry_of(const File& file) const {
        return files_.at(file.label.substr(label_.size() + 1)).entry;
    }

private:
    struct Stored {
        ZipEntry entry;
        bool twice = false;
    };

    void add(const ZipEntry& entry) {
        if (entry.name.size() > limits::zip_name_bytes)
            throw Failure{fmt::format("a name in it is over the limit of {} bytes", limits::zip_name_bytes)};
        const auto parts = parts_of(entry.name);
        if (!parts) {
            throw Failure{
                fmt::format("the name \"{}\" leads out of the zip; zip the mod's own folder", entry.name)};
        }
        const bool is_folder = entry.name.ends_with('/') || entry.name.ends_with('\\');
        std::string path;
        for (const std::string_view& part : *parts) {
            if (is_ignored(part)) return;
            std::vector<FolderEntry>& siblings = folders_[path];
            if (!path.empty()) path += '/';
            path += part;
            if (is_folder || &part != &parts->back()) {
                if (add_folder(path)) siblings.push_back({std::string{part}, EntryType::folder});
            } else if (const auto [stored, is_new] = files_.try_emplace(path, Stored{entry}); is_new) {
                siblings.push_back({std::string{part}, entry.is_link ? EntryType::link : EntryType::file});
            } else {
                stored->second.twice = true;
            }
        }
    }

    /// Returns whether it is new.
    bool add_folder(const std::string& path) {
        if (folders_.size() > limits::zip_entries)
            throw Failure{fmt::format("the zip is over the limit of {} folders", limits::zip_entries)};
        return folders_.try_emplace(path).second;
    }

    const ZipArchive& archive_;
    std::string label_;
    std::map<std::string, std::vector<FolderEntry>> folders_{{"", {}}};
    std::map<std::string, Stored> files_;
};

/// A file that is over its own limit is refused later, and is never unpacked.
std::vector<File*> files_to_unpack(Layer& layer) {
    std::vector<File*> wanted;
    std::uintmax_t all = 0;
    std::uintmax_t definitions = 0;
    for (std::vector<File>* list : {&layer.files, &layer.sheet_data}) {
        for (File& file : *list) {
            if (file.version.size > facts_of(file.kind).largest) continue;
            wanted.push_back(&file);
            all += file.version.size;
            if (is_definition(file.kind)) definitions += file.version.size;
        }
    }
    if (all > limits::zip_bytes)
        throw Failure{"unpacked, the mod is " + limits::over_bytes(limits::zip_bytes)};
    if (definitions > limits::all_definition_bytes)
        throw Failure{"the definitions together are " + limits::over_bytes(limits::all_definition_bytes)};
    return wanted;
}

class UnpackedZip {
public:
    explicit UnpackedZip(FileVersion version) : version_{std::move(version)} {
        std::string at_fault = to_utf8(version_.path);
        try {
            const ZipArchive archive{version_.path};
            ZipTree tree{archive, at_fault, diagnostics_};
            if (const std::optional<std::string> root = find_mod_root(tree)) layer_ = list_tree(tree, *root);
            for (File* file : files_to_unpack(layer_)) {
                at_fault = file->label;
                unpack(archive, tree.entry_of(*file), *file);
            }
        } catch (const Failure& failure) {
            diagnostics_.error(at_fault, 1, failure.what());
            layer_ = {};
            folder_.reset();
        }
    }

    const FileVersion& version() const { return version_; }
    const Layer& layer() const { return layer_; }
    const Diagnostics& diagnostics() const { return diagnostics_; }

private:
    void unpack(const ZipArchive& archive, const ZipEntry& entry, File& file) {
        layer_.has_guessed_names |= entry.name_guessed;
        file.version.modified = version_.modified;
        if (is_definition(file.kind)) {
            std::string bytes;
            archive.read(entry, [&](std::string_view piece) { bytes += piece; });
            file.bytes = std::make_shared<const std::string>(std::move(bytes));
            return;
        }
        if (!folder_) folder_.emplace();
        const std::filesystem::path path = folder_->path() / path_from_utf8(name_on_disk(file.name));
        std::ofstream stream{path, std::ios::binary};
        archive.read(entry, [&](std::string_view piece) { stream.write(piece.data(), std::ssize(piece)); });
        stream.close();
        if (!stream) {
            throw Failure{fmt::format("cannot be unpacked into {} ({})",
                                      to_utf8(folder_->path().parent_path()),
                                      std::generic_category().message(errno))};
        }
        file.version = FileVersion::of(path);
    }

    /// The zip has no say in where a file goes: all lie in one folder, under numbered names that any system
    /// allows. Two that differ only in their extensions still do, so a sheet's data stays beside it.
    std::string name_on_disk(const std::string& name) {
        constexpr std::size_t longest = 60;
        const std::size_t dot = name.rfind('.');
        const std::size_t start = name.rfind('/') + 1;
        std::string stem = name.substr(start, dot - start);
        if (stem.size() > longest) stem.clear();
        std::ranges::replace_if(
            stem,
            [](unsigned char c) {
                return c < ' ' ||
                       std::string_view{"<>:\"|?*"}.find(static_cast<char>(c)) != std::string_view::npos;
            },
            '_');
        const auto numbered = fmt::format("{}-{}", stems_.size(), stem);
        return stems_.try_emplace(lowercase(name.substr(0, dot)), numbered).first->second +
               lowercase(name.substr(dot));
    }

    FileVersion version_;
    Diagnostics diagnostics_;
    Layer layer_;
    std::optional<PrivateFolder> folder_;
    std::map<std::string, std::string> stems_;
};

std::shared_ptr<const UnpackedZip> unpacked(const FileVersion& version) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<const UnpackedZip>> in_use;
    const std::scoped_lock lock{mutex};
    std::erase_if(in_use, [](const auto& each) { return each.expired(); });
    for (const auto& each : in_use) {
        if (auto zip = each.lock(); zip && zip->version() == version) return zip;
    }
    auto zip = std::make_shared<const UnpackedZip>(version);
    in_use.push_back(zip);
    return zip;
}

}  // namespace

bool is_zip(const std::filesystem::path& path) {
    std::error_code missing;
    return lowercase(to_utf8(path.extension())) == ".zip" &&
           status_of(path, missing).type != EntryType::folder;
}

void visit_zip(const std::filesystem::path& zip, Diagnostics& diagnostics, const TreeVisitor& visit) {
    const ZipArchive archive{zip};
    ZipTree tree{archive, to_utf8(zip), diagnostics};
    if (const std::optional<std::string> root = find_mod_root(tree)) visit(tree, *root);
}

Layer list_mod_zip(const std::filesystem::path& zip, Diagnostics& diagnostics) {
    const std::shared_ptr<const UnpackedZip> source = unpacked(FileVersion::of(zip));
    for (const Diagnostic& each : source->diagnostics().all()) {
        each.severity == Severity::error ? diagnostics.error(each.path, each.line, each.message)
                                         : diagnostics.warning(each.path, each.line, each.message);
    }
    Layer layer = source->layer();
    layer.storage = source;
    return layer;
}

}  // namespace starwake::load

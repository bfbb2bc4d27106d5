#include <starwake/load/mod_packing.hpp>

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>

#include <starwake/base/failure.hpp>
#include <starwake/load/manifest.hpp>

#include "limits.hpp"
#include "mod_reader.hpp"
#include "mods/file_kinds.hpp"
#include "mods/mod_folder.hpp"
#include "mods/zip_archive.hpp"

namespace starwake::load {
namespace {

/// A backup has another extension, or a tilde at its end.
bool is_readme_or_licence(std::string_view path) {
    constexpr std::array words{"readme",    "licence", "license", "copying",
                               "copyright", "credits", "authors", "ofl"};
    constexpr std::array<std::string_view, 6> extensions{"", ".txt", ".md", ".rst", ".html", ".pdf"};
    const std::string name = lowercase(bare_name(path));
    const std::string_view stem = without_extension(name);
    const auto is_named = [&](const char* word) { return stem.starts_with(word) || stem.ends_with(word); };
    return !name.ends_with('~') && std::ranges::count(extensions, name.substr(stem.size())) > 0 &&
           std::ranges::any_of(words, is_named);
}

/// The game lists its own folders in lower case, so a file that is also a sprite must be named likewise.
std::string name_in_zip(const std::string& path) {
    const std::size_t slash = path.find('/');
    return slash == std::string::npos ? path : lowercase(path.substr(0, slash)) + path.substr(slash);
}

void refuse_unfit_name(const File& file, Diagnostics& diagnostics) {
    if (valid_utf8(file.name) != file.name || file.name.find('\\') != std::string::npos ||
        file.name.find(':') == 1)
        diagnostics.error(file.label, 1, "a zip cannot hold this name; rename the file");
}

void add_to_zip(zip_t* archive, const std::string& name, const File& file) {
    // This is noon on 1 January 2000, as DOS writes it, and a plain file that anyone may read.
    constexpr zip_uint16_t time = 12U << 11U, date = 20U << 9U | 1U << 5U | 1U;
    constexpr zip_uint32_t mode = 0100644U << 16U;
    zip_source_t* source = file.bytes ? zip_source_buffer(archive, file.bytes->data(), file.bytes->size(), 0)
                                      : zip_source_file(archive, to_utf8(file.version.path).c_str(), 0, 0);
    const zip_int64_t added =
        source != nullptr ? zip_file_add(archive, name.c_str(), source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) zip_source_free(source);
    const auto index = static_cast<zip_uint64_t>(added);
    if (added < 0 || zip_file_set_dostime(archive, index, time, date, 0) != 0 ||
        zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, mode) != 0) {
        throw Failure{fmt::format("cannot take in {} ({})", file.label, zip_strerror(archive))};
    }
}

}  // namespace

FilesById files_to_pack(const std::filesystem::path& mod, const std::filesystem::path& game,
                        Diagnostics& diagnostics) {
    FilesById files;
    const auto add = [&](const std::optional<File>& file) {
        if (!file || file->version.size > facts_of(file->kind).largest) return;
        refuse_unfit_name(*file, diagnostics);
        files.emplace(name_in_zip(file->name), *file);
    };
    const Layer layer = list_mod_folder(mod, game, diagnostics);
    std::ranges::for_each(layer.files, add);
    std::ranges::for_each(layer.sheet_data, add);
    const Cover cover = read_cover(mod, diagnostics);
    add(cover.picture);
    add(cover.logo);
    ModReader::open(mod, diagnostics, [&](const ModReader& reader) {
        add(reader.find(manifest_name));
        for (const std::vector<std::string>& paths : {reader.files_in(""), layer.unreadable}) {
            for (const std::string& path : paths) {
                std::optional<File> file = is_readme_or_licence(path) ? reader.find(path) : std::nullopt;
                if (file && reader.fetch(*file, limits::image_bytes)) files.emplace(name_in_zip(path), *file);
            }
        }
    });
    return files;
}

void write_zip(const FilesById& files, const std::filesystem::path& zip) {
    std::uintmax_t bytes = 0;
    for (const auto& [name, file] : files) bytes += file.version.size;
    if (bytes > limits::zip_bytes)
        throw Failure{"unpacked, the mod is " + limits::over_bytes(limits::zip_bytes)};
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive{
        zip_open(to_utf8(zip).c_str(), ZIP_CREATE | ZIP_EXCL, nullptr), zip_discard};
    if (!archive) throw Failure{"cannot be made among the temporary files"};
    for (const auto& [name, file] : files) add_to_zip(archive.get(), name, file);
    if (zip_close(archive.get()) != 0)
        throw Failure{fmt::format("cannot be made ({})", zip_strerror(archive.get()))};
    // A zip_close() that succeeds has freed it.
    [[maybe_unused]] const zip_t* closed = archive.release();
}

bool holds_zip(const std::filesystem::path& file) {
    std::error_code missing;
    try {
        return status_of(file, missing).type == EntryType::file && ZipArchive{file}.entry_count() > 0;
    } catch (const Failure&) {
        return false;
    }
}

}  // namespace starwake::load

#include "journal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <starwake/base/folders.hpp>
#include <starwake/base/read_file.hpp>

namespace starwake::editor::document {
namespace {

constexpr std::string_view record_extension = ".unsaved";

/// The two folders above it go too, if that leaves them empty.
void remove_record(const std::filesystem::path& path) {
    std::error_code ignored;
    for (const auto& each : {path, path.parent_path(), path.parent_path().parent_path()})
        std::filesystem::remove(each, ignored);
}

std::vector<std::filesystem::path> paths_in(const std::filesystem::path& folder, EntryType type) {
    constexpr std::size_t most = 100'000;
    std::error_code ignored;
    std::vector<std::filesystem::path> paths;
    for (const FolderEntry& entry : list_folder(folder, most, ignored)) {
        if (entry.type == type) paths.push_back(folder / path_from_utf8(entry.name));
    }
    return paths;
}

}  // namespace

Journal::Journal(ModStore& store)
    : store_{store},
      host_{store.host()},
      folder_{store.root() / editor_folder / store.private_folder().filename()},
      writer_{[this] { work(); }} {}

Journal::~Journal() {
    {
        const std::lock_guard lock{mutex_};
        is_closing_ = true;
    }
    changed_.notify_all();
    writer_.join();
}

std::vector<Journal::Abandoned> Journal::abandoned() const {
    constexpr std::uintmax_t largest = std::uintmax_t{1} << 30U;
    std::vector<std::filesystem::path> paths;
    for (const std::filesystem::path& folder : paths_in(folder_.parent_path(), EntryType::folder)) {
        std::error_code ignored;
        if (std::filesystem::exists(store_.private_folder().parent_path() / folder.filename(), ignored))
            continue;
        for (std::filesystem::path& path : paths_in(folder, EntryType::file)) {
            if (path.extension() == record_extension) paths.push_back(std::move(path));
        }
    }
    std::ranges::sort(paths, std::greater{}, [](const auto& path) { return FileVersion::of(path).modified; });
    std::vector<Abandoned> found;
    for (const std::filesystem::path& path : paths) {
        try {
            if (auto record = decode_record(read_file(path, largest), host_.decode_image))
                found.push_back({path, std::move(*record)});
        } catch (const Failure&) {
            continue;  // It stays where it is, as does a damaged one.
        }
    }
    return found;
}

void Journal::adopt(const std::vector<std::filesystem::path>& paths) {
    update();
    wait();
    if (fault().empty()) std::ranges::for_each(paths, remove_record);
}

std::filesystem::path Journal::path_of(const FileId& file) {
    const std::size_t number = numbers_.try_emplace(file, numbers_.size()).first->second;
    return folder_ / fmt::format("{}{}", number, record_extension);
}

void Journal::update() {
    std::error_code ignored;
    const bool is_lost = !sent_.empty() && !std::filesystem::exists(folder_, ignored);
    const std::lock_guard lock{mutex_};
    std::erase_if(sent_, [&](const auto& entry) {
        if (store_.is_unsaved(entry.first)) return false;
        jobs_[path_of(entry.first)].reset();
        return true;
    });
    for (const FileId& file : store_.unsaved()) {
        const JournalRecord record{file, store_.now(file), store_.disk_bytes(file),
                                   store_.conflicts().contains(file)};
        const auto [sent, is_new] = sent_.try_emplace(file, record);
        const JournalRecord& old = sent->second;
        if (!is_new && !is_lost && old.contents == record.contents && old.base == record.base &&
            old.conflict == record.conflict)
            continue;
        jobs_[path_of(file)] = sent->second = record;
    }
    changed_.notify_all();
}

void Journal::wait() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return jobs_.empty() && !is_writing_; });
}

std::string Journal::fault() const {
    const std::lock_guard lock{mutex_};
    return fault_;
}

std::string Journal::carry_out(const Jobs& jobs) const {
    std::string fault;
    for (const auto& [path, record] : jobs) {
        try {
            record ? host_.write_file(path, encode_record(*record)) : remove_record(path);
        } catch (const std::exception& failure) {
            fault = fmt::format("Unsaved work would not survive a crash, since {} cannot be written: {}",
                                to_utf8(folder_), failure.what());
        }
    }
    return fault;
}

void Journal::work() {
    std::unique_lock lock{mutex_};
    while (true) {
        changed_.wait(lock, [&] { return !jobs_.empty() || is_closing_; });
        if (jobs_.empty()) return;
        Jobs jobs = std::exchange(jobs_, {});
        // What failed last time is tried again with the next change, unless that replaces it.
        jobs.merge(failed_);
        is_writing_ = true;
        lock.unlock();
        std::string fault = carry_out(jobs);
        failed_ = fault.empty() ? Jobs{} : std::move(jobs);
        lock.lock();
        fault_ = std::move(fault);
        is_writing_ = false;
        changed_.notify_all();
    }
}

}  // namespace starwake::editor::document

#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "journal_record.hpp"
#include "mod_store.hpp"

namespace starwake::editor::document {

/// A Journal keeps each unsaved file in a folder of its own, so that two editors on one mod never write to
/// the same place. The folder is named after its editor's PrivateFolder, which lasts only while that runs.
class Journal {
public:
    explicit Journal(ModStore& store);
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    /// Waits until everything is written.
    ~Journal();

    struct Abandoned {
        std::filesystem::path path;
        JournalRecord record;
    };
    /// Returns what editors that no longer run have left, with the newest first.
    std::vector<Abandoned> abandoned() const;
    /// Removes those records, once this journal holds what they did.
    void adopt(const std::vector<std::filesystem::path>& paths);

    /// Starts writing whatever has changed in the store, and returns at once.
    void update();
    void wait();
    std::string fault() const;

private:
    /// A file that has no record is to be removed.
    using Jobs = std::map<std::filesystem::path, std::optional<JournalRecord>>;

    std::filesystem::path path_of(const FileId& file);
    void work();
    std::string carry_out(const Jobs& jobs) const;

    ModStore& store_;
    const Host host_;
    const std::filesystem::path folder_;
    std::map<FileId, JournalRecord> sent_;
    std::map<FileId, std::size_t> numbers_;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Jobs jobs_;
    Jobs failed_;  ///< Only the writer touches this.
    bool is_writing_ = false, is_closing_ = false;
    std::string fault_;
    std::thread writer_;
};

}  // namespace starwake::editor::document
